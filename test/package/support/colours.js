import { PNG } from 'pngjs';

/** The colours that fill at least a hundredth of a picture of the element, as `#rrggbb`. */
export async function coloursOf(element) {
  const { data, width, height } = PNG.sync.read(Buffer.from(await element.screenshot()));
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const colour = `#${data.toString('hex', at, at + 3)}`;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts.keys()].filter((colour) => counts.get(colour) >= (width * height) / 100);
}
