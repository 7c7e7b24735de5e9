import { expect } from '@open-wc/testing';
import { toSVG } from '../../../src/svg/index.js';
import { bead, beadsIn, columnsOf, mount, part } from '../support/abacus.js';

const columns = (...counts) => counts.map(([heaven, earth]) => ({ heaven, earth }));

/** Every count of every rack. On 2/5, a heaven count of 3 is the suspended bead. */
const BEADS = {
  '1/4': columns([0, 0], [1, 1], [0, 2], [1, 3], [0, 4]),
  '1/5': columns([0, 0], [1, 1], [0, 2], [1, 3], [0, 4], [1, 5]),
  '2/5': columns([0, 0], [1, 1], [2, 2], [3, 3], [0, 4], [1, 5]),
  '3/5': columns([0, 0], [1, 1], [2, 2], [3, 3], [0, 4], [1, 5]),
};

const MOVES = [
  { column: 1, rack: 'earth', to: 3 },
  { column: 1, rack: 'heaven', to: 0 },
  { column: 4, rack: 'earth', to: 2 },
];

const inOrder = (beads) => beads.sort((a, b) => Math.round(a.x - b.x) || a.y - b.y);

function liveBeads(abacus) {
  const origin = part(abacus, 'frame').getBoundingClientRect();
  const beads = columnsOf(abacus).flatMap((column) => [
    ...beadsIn(column, 'heaven'),
    ...beadsIn(column, 'earth'),
  ]);
  return inOrder(
    beads.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const color = getComputedStyle(each).backgroundColor;
      return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, color };
    }),
  );
}

/** A figure draws touching beads as one stack, whose id ends in their number. */
function drawnBeads(svg, beadHeight) {
  const origin = svg.getBoundingClientRect();
  return inOrder(
    [...svg.querySelectorAll(':scope > g > use')].flatMap((stack) => {
      const { x, y, width, height } = stack.getBoundingClientRect();
      const size = Number(stack.getAttribute('href').at(-1));
      return Array.from({ length: size }, (_, index) => ({
        x: x + width / 2 - origin.x,
        y: y + height / 2 + (index - (size - 1) / 2) * beadHeight - origin.y,
        color: getComputedStyle(stack).fill,
      }));
    }),
  );
}

describe('a figure beside the live abacus #slow', () => {
  for (const [frame, beads] of Object.entries(BEADS))
    for (const look of ['wood', 'line'])
      for (const highlight of [[], MOVES]) {
        it(`has its size and beads: ${frame}, ${look}, ${highlight.length} moves`, async () => {
          const settings = {
            frame,
            columns: beads.length,
            beads,
            highlight,
            showDigits: true,
            showPlaces: true,
          };
          const abacus = await mount(`<suan-pan></suan-pan>${toSVG({ ...settings, look })}`);
          await Object.assign(abacus, settings).updateComplete;
          await Promise.all(columnsOf(abacus).map((column) => column.updateComplete));
          const svg = abacus.nextElementSibling;

          for (const side of ['width', 'height'])
            expect(svg.getBoundingClientRect()[side], side).to.be.closeTo(
              abacus.getBoundingClientRect()[side],
              0.5,
            );
          const { height } = bead(abacus, 0, 'earth', 0).getBoundingClientRect();
          const [live, drawn] = [liveBeads(abacus), drawnBeads(svg, height)];
          expect(drawn.length).to.equal(live.length);
          live.forEach(({ x, y, color }, index) => {
            expect(drawn[index].x).to.be.closeTo(x, 0.5);
            expect(drawn[index].y).to.be.closeTo(y, 0.5);
            if (look === 'wood') expect(drawn[index].color).to.equal(color);
          });
        });
      }
});
