import { expect, nextFrame } from '@open-wc/testing';
import { emulate, isChromium, middleOf, mouse, press, type } from '../support/person.js';
import { stacksOf, tailOf } from '../../../stories/mah-jongg/look.js';
import { inRow, pushedIn, SEATS } from '../../../stories/mah-jongg/places.js';
import { breakWall } from '../../../stories/mah-jongg/wall-rules.js';
import { button, find, mount, see } from '../sequence/mah-jongg-table.js';

const names = (tiles) => tiles.map(({ name }) => name);
const isBonus = ({ name }) => /flower|season/.test(name);
const copies = (tiles) =>
  Object.values(Object.groupBy(tiles, ({ name }) => name)).map(({ length }) => length);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const handsOf = (deal) => Object.values(see(deal).seats).map(({ hand }) => names(hand));

/** A stack's tiles are drawn a little apart, so this many lie on or under a tile, itself included. */
const heightAt = (tile, wall) => wall.filter((other) => apart(tile, other) < 0.05).length;

function expectFinished(deal, { strays = 0 } = {}) {
  const { tiles, wall, seats } = see(deal);
  for (const [seat, { hand, laid }] of Object.entries(seats)) {
    const fours = copies(laid.filter((tile) => !isBonus(tile)));
    expect(fours, `${seat} lays out only whole fours`).to.eql(fours.map(() => 4));
    expect(hand.length, `${seat}'s hand`).to.equal(13 - 3 * fours.length);
    expect(names(hand.filter(isBonus)), `${seat} conceals`).to.eql([]);
    expect(copies(hand), `${seat} conceals`).not.to.include(4);
    hand.slice(1).forEach((tile, index) => {
      expect(apart(tile, hand[index]), `${seat}'s gap ${index}`).to.be.closeTo(tile.width, 0.005);
    });
    expect(names([...hand, ...laid].filter(({ faceUp }) => !faceUp)), 'face down').to.eql([]);
  }
  expect(names(wall.filter(({ faceUp }) => faceUp)), 'face up in the wall').to.eql([]);

  const inPlay = Object.values(seats).flatMap(({ hand, laid }) => [...hand, ...laid]);
  expect(inPlay.length + wall.length + strays).to.equal(144);
  expect(copies(tiles).sort()).to.eql([...Array(8).fill(1), ...Array(34).fill(4)]);
  const crowded = (room) => (tile) => tiles.filter((other) => apart(tile, other) < room).length > 1;
  expect(names([...inPlay.filter(crowded(0.09)), ...wall.filter(crowded(0.01))]), 'in one place').to.eql([]);
}

describe('the Mah-Jongg deal', function () {
  // A deal is some forty steps, each of which lays out and paints 144 tiles.
  this.timeout(30_000);

  beforeEach(() => isChromium && emulate({ 'prefers-reduced-motion': 'reduce' }));

  for (const seed of [1, 2, 804]) {
    it(`ends with four clean hands from seed ${seed}`, async () => {
      const { deal, playUntil } = await mount(seed);
      await playUntil();
      expectFinished(deal);
    });
  }

  it('lays out a four-of-a-kind, and replaces a replacement that is a season', async () => {
    const { deal, playUntil } = await mount(121);
    await playUntil(/^East draws/);
    expect(see(deal).seats.East.hand.at(-1).name).to.equal('spring season');
    await playUntil();
    expectFinished(deal);
    const { East, North } = see(deal).seats;
    expect(names(East.laid)).to.eql(['bamboo flower', 'spring season']);
    expect(names(North.laid)).to.eql(['plum flower', ...Array(4).fill('7 of bamboo')]);
  });

  it('lays out a four-of-a-kind that a replacement completes', async () => {
    const { deal, playUntil } = await mount(146);
    await playUntil(/^West draws/);
    expect(see(deal).seats.West.hand.at(-1).name).to.equal('6 of bamboo');
    await playUntil();
    expectFinished(deal);
    expect(names(see(deal).seats.West.laid)).to.eql(['bamboo flower', ...Array(4).fill('6 of bamboo')]);
  });

  it('stacks four rows, makes a wall, breaks it, and deals from one end and replaces from the other', async () => {
    const { deal, news, playUntil } = await mount(121);
    await playUntil(/stacks a row/);
    for (const { hand: row } of Object.values(see(deal).seats))
      expect(row.map((tile) => heightAt(tile, row))).to.eql(Array(36).fill(2));

    await playUntil(/^North pushes/);
    const whole = see(deal).wall;
    expect(whole.map((tile) => heightAt(tile, whole))).to.eql(Array(144).fill(2));

    await playUntil(/broken/);
    const broken = see(deal).wall;
    const loose = whole.filter((tile, index) => apart(tile, broken[index]) > 0.01);
    expect(loose).to.have.length(2);

    await playUntil(/^East takes/);
    const taken = see(deal).seats.East.hand.map(({ element }) =>
      whole.find((tile) => tile.element === element),
    );
    expect(Math.max(...taken.map((tile) => apart(tile, loose[0])))).to.be.below(0.2);

    await playUntil(/^East draws/);
    expect(loose.map(({ element }) => element)).to.include(see(deal).seats.East.hand.at(-1).element);
    const round = (tiles) => ['East', 'South', 'West', 'North'].map((seat) => `${seat} takes ${tiles}.`);
    expect(news.filter((text) => text.includes('takes'))).to.eql(
      ['4 tiles', '4 tiles', '4 tiles', 'one tile'].flatMap(round),
    );
  });

  it('deals the same hands from a seed at any size, animated or not, and others from another', async () => {
    const handsFrom = async (...settings) => {
      const { deal, playUntil } = await mount(...settings);
      await playUntil();
      return handsOf(deal);
    };
    const hands = await handsFrom(7);
    expect(await handsFrom(8)).not.to.eql(hands);
    if (isChromium) await emulate({});
    expect(await handsFrom(7, 283)).to.eql(hands);
  });

  describe('with a tile moved by hand', () => {
    it('makes up for a tile that is taken from a hand', async () => {
      const { deal, news, playUntil } = await mount(121);
      await playUntil(/^North takes/);
      const [, tile] = see(deal).seats.East.hand;
      await mouse.drag(tile.element, find(deal, '.table'));
      await playUntil(/^East takes/);
      expect(news.at(-1)).to.equal('East takes 5 tiles.');
      await playUntil();
      expectFinished(deal, { strays: 1 });
      expect(middleOf(tile.element).y).to.be.closeTo(middleOf(find(deal, '.table')).y, 2);
    });

    it('has the player who was slipped a flower lay it out, and not the one who was dealt it', async () => {
      const { deal, playUntil } = await mount(121);
      await playUntil(/^North takes one/);
      const { North, South } = see(deal).seats;
      await mouse.drag(North.hand.find(isBonus).element, South.hand[5].element);
      await playUntil();
      expectFinished(deal);
      const { seats } = see(deal);
      expect(names(seats.South.laid)).to.include('plum flower');
      expect(names(seats.North.laid)).not.to.include('plum flower');
      expect(names(seats.North.hand)).to.include(South.hand[5].name);
    });

    it('leaves a tile of the wall alone when it is only clicked', async () => {
      const { deal, playUntil } = await mount(121);
      await playUntil(/^North pushes/);
      const before = see(deal).tiles;
      await mouse.click(before[0].element);
      expect(see(deal).tiles).to.eql(before);
    });
  });

  describe('and its controls', () => {
    it('make one step at a time', async () => {
      const { deal, news } = await mount(1);
      await mouse.click(button(deal, 'Step'));
      await nextFrame();
      expect(news).to.eql(['The tiles are turned face down.']);
      expect(see(deal).tiles.filter(({ faceUp }) => faceUp)).to.have.length(0);
    });

    it('put the tiles back for a seed that is typed, and then deal from it', async () => {
      const { deal, playUntil } = await mount(1);
      const boxed = see(deal).tiles;
      await playUntil(/^East takes/);
      find(deal, 'input').select();
      await type('146');
      await press('Enter');
      expect(see(deal).tiles).to.eql(boxed);
      await playUntil(/four of the 6 of bamboo/);
    });

    it('start a new deal from the box, though tiles are in the air', async () => {
      if (isChromium) await emulate({});
      const { deal, playUntil } = await mount(1);
      const boxed = see(deal).tiles;
      await playUntil(/face down/);
      deal.speed = 0.01;
      await playUntil(/shuffles/);
      const animations = () => deal.shadowRoot.getAnimations();
      for (const animation of animations()) animation.currentTime = 500;

      button(deal, 'New deal').click();
      await deal.updateComplete;
      for (const animation of animations()) animation.finish();
      expect(see(deal).tiles).to.eql(boxed.map((tile) => ({ ...tile, faceUp: false })));
      expect(find(deal, 'input').value).not.to.equal('1');
    });

    it('have no fault that axe can find', async () => {
      await expect((await mount(1)).deal).to.be.accessible();
    });
  });
});

describe('a broken wall', () => {
  it('is dealt from the next stack and replaced from the loose tiles, wherever it broke, corners included', () => {
    for (let gap = 0; gap < 72; gap++) {
      const look = SEATS.flatMap((seat) =>
        Array.from({ length: 36 }, (_, index) => ({ place: pushedIn(seat, inRow(seat, index)) })),
      );
      const stacks = stacksOf(look);
      for (const { tile, to } of breakWall(() => gap)(look).moves) tile.place = to;
      expect(stacksOf(look)[0], `gap ${gap}`).to.have.ordered.members(stacks[(gap + 1) % 72]);
      expect(tailOf(look).slice(0, 2), `gap ${gap}`).to.have.ordered.members(stacks[gap]);
    }
  });
});
