// The page around an element: frames, slide decks, full screen and the pixels on the screen.
import { nextFrame, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { listen, mount } from './abacus.js';
import { devTools, isChromium, middleOf, mouse } from './person.js';

export const boxOf = (element) => element.getBoundingClientRect();

export function isInside(inner, outer) {
  return (
    inner.left > outer.left - 1 &&
    inner.top > outer.top - 1 &&
    inner.right < outer.right + 1 &&
    inner.bottom < outer.bottom + 1
  );
}

export const screenBox = () => new DOMRect(0, 0, innerWidth, innerHeight);

export const fontSizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

/** Runs something that makes a frame navigate, and waits for the new page. */
export const visit = (frame, go) => new Promise((resolve) => ((frame.onload = resolve), go()));

/** A frame at the top left of the window. Its default page defines no element. */
export async function frameOf(page = 'empty.html', attributes = '') {
  const style = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  const frame = await mount(`<iframe style="${style}" ${attributes}></iframe>`, 'iframe');
  await visit(frame, () => (frame.src = `/test/browser/pages/${page}`));
  return frame;
}

/** Gives a function that tells which key events a slide deck around the element has heard. */
export function deckAround(element) {
  const events = listen(element.parentNode, 'keydown', 'keyup');
  return () => events.map(({ type, key }) => `${type} ${key}`);
}

let sizeBefore;

/** Only Chromium's driver can set the size of the screen. The others keep their own. */
export async function useScreen(width, height) {
  if (!isChromium) return;
  sizeBefore ??= { width: innerWidth, height: innerHeight };
  await setViewport({ width, height });
}

/** A browser allows it only after a click. */
export async function enterFullScreen(element) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Full screen' });
  element.before(button);
  button.onclick = () => element.requestFullscreen();
  const events = listen(element, 'fullscreenchange');
  await mouse.click(button);
  await waitUntil(() => events.length > 0, 'full screen', { interval: 10, timeout: 8000 });
  await element.updateComplete;
  for (let count = 0; count < 3; count++) await nextFrame();
}

/** Takes a screenshot, and gives a function that reads `[red, green, blue]` at a point or an element's middle. */
export async function screenshot() {
  const { data } = await devTools('Page.captureScreenshot');
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  canvas.drawImage(picture, 0, 0);
  return (target) => {
    const { x, y } = target instanceof Element ? middleOf(target) : target;
    return [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)];
  };
}

/** Any CSS colour as `[red, green, blue]`. A transparent one is black. */
export function rgbOf(color) {
  const canvas = document.createElement('canvas').getContext('2d');
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** The contrast ratio of WCAG 2, from 1 to 21. */
export function contrast(...colors) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const levels = colors.map((color) => {
    const [red, green, blue] = color.map((channel) => linear(channel / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...levels) / Math.min(...levels);
}

/** What the element's styles use that a browser of mid-2024 lacks, and cannot do without. */
export function tooNewIn(element) {
  const css = element.constructor.elementStyles
    .map(({ cssText }) => cssText.replace(/@supports[^{]*\{[^{]*\{[^}]*\}\s*\}/g, ''))
    .join('');
  const count = (pattern) => css.match(pattern)?.length ?? 0;
  const found =
    css.match(
      /\(\s*from\s|@scope|@starting-style|@property|field-sizing|anchor-name|calc-size|contrast-color|sibling-index|\bsafe |\b(if|abs|sign)\(/g,
    ) ?? [];
  const unprefixed = ['print-color-adjust', 'user-select', 'backdrop-filter'].filter(
    (name) => count(new RegExp(`(?<!-)${name}`, 'g')) > count(new RegExp(`-webkit-${name}`, 'g')),
  );
  return css ? [...found, ...unprefixed] : ['no styles were found'];
}

afterEach(async () => {
  if (document.fullscreenElement) await document.exitFullscreen();
  if (sizeBefore) await setViewport(sizeBefore);
  sizeBefore = undefined;
});
