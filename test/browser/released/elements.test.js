// Every name that a release gave an element still does something, on the element itself.
import { expect } from '@open-wc/testing';
import '../../../src/drill.js';
import '../../../src/steps.js';
import '../../../src/worksheet.js';
import { beadsIn, listen, mount, tap } from '../support/abacus.js';
import { until } from '../support/lesson.js';
import { mouse } from '../support/person.js';
import { answer } from '../support/trainer.js';
import { data } from '../support/data.js';
import { useFakeClock } from '../support/clock.js';

useFakeClock();

const { elements } = await data('released/api');

/** For each tag, attributes that make it draw all of its parts. */
const SHOWING_ALL = {
  'suan-pan': 'value="804" columns="3" show-value',
  'suan-pan-tutor': 'expression="36 + 75" show-value',
  'suan-pan-trainer': 'mode="exercise" level="2" seed="a" show-value',
  'suan-pan-drill': 'problems="4 + 3; 804 + 1" time-limit="600" show-value',
  'suan-pan-steps': 'expression="4 + 3"',
  'suan-pan-worksheet': 'count="1"',
  'abacus-column': 'heaven="1" earth="2"',
};

/** Where one state cannot show every part, what makes a tag show another. */
const SHOWING_PART = {
  'suan-pan-drill': {
    counted: (drill) => (drill.abacus.value = 4),
    keypad: (drill) => (drill.answerBy = 'keypad'),
    summary: (drill) => drill.finish(),
  },
  'suan-pan-trainer': {
    rhyme(trainer) {
      trainer.reset();
      trainer.hint();
    },
  },
};

/** For each attribute that is not a flag, a value that is not its default. */
const SAMPLES = {
  'active-places': '0 1',
  'answer-by': 'keypad',
  answers: 'page',
  base: 'hex',
  columns: 12,
  controls: '',
  copies: 2,
  count: 3,
  decimals: 2,
  digits: '3',
  division: 'gui-chu',
  earth: 2,
  expression: '1 + 2',
  fingers: 2,
  fit: 'contain',
  frame: '1/4',
  grade: 'kyu-10',
  heading: 'Week 12',
  heaven: 1,
  interval: 500,
  kind: 'product',
  label: 'Total',
  level: 3,
  look: 'line',
  method: 'traditional',
  minus: 1,
  mode: 'exercise',
  multiplication: 'po-tou',
  name: 'total',
  present: 'flash',
  problems: '804',
  rows: 3,
  rules: 'five',
  seed: 'a',
  speed: 2,
  'storage-key': 'released',
  'time-factor': 2,
  'time-limit': 60,
  value: '804',
};

/** For each tag, what makes it fire all of its events. */
const FIRING_ALL = {
  'suan-pan': (abacus) => tap(abacus, -1, 'heaven', 0),
  'abacus-column': (column) => mouse.click(beadsIn(column, 'earth')[0]),
  'suan-pan-tutor': (tutor) => (tutor.step = tutor.solution.steps.length),
  async 'suan-pan-trainer'(trainer) {
    while (trainer.level === 2) {
      const { problem } = trainer;
      await answer(trainer);
      await until(() => trainer.problem !== problem);
    }
    trainer.problems = '804';
    await answer(trainer);
  },
  'suan-pan-drill'(drill) {
    drill.start();
    drill.submit('7');
    drill.finish();
  },
};

const mountTag = (tag, attributes = '', children = '') =>
  mount(`<${tag} ${attributes}>${children}</${tag}>`, tag);

const propertyOf = (attribute) =>
  attribute === 'readonly' ? 'readOnly' : attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Every element that this one draws, through any depth of shadow roots. */
function drawnBy(element) {
  return [...(element.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((each) => [each, ...drawnBy(each)]);
}

/** Mounts a tag with all of its parts on show, and a move pointed out. */
async function showingAll(tag) {
  const element = await mountTag(tag, SHOWING_ALL[tag]);
  if (tag === 'suan-pan') element.highlight = [{ column: 1, rack: 'earth', from: 0, to: 1 }];
  if (tag === 'suan-pan-tutor') element.step = 2;
  if (tag === 'suan-pan-trainer') {
    await tap(element.abacus, -1, 'heaven', 0);
    element.hint();
  }
  if (tag === 'suan-pan-drill') {
    element.start();
    element.submit('1');
  }
  await element.updateComplete;
  return element;
}

function isWritable(object, name) {
  const descriptor = Object.getOwnPropertyDescriptor(object, name);
  return descriptor
    ? Boolean(descriptor.set ?? descriptor.writable)
    : isWritable(Object.getPrototypeOf(object), name);
}

/** The styles that the CSS properties are for, of all that an element draws. */
function lookOf(element) {
  const styles = [
    'width',
    'color',
    'background',
    'border-color',
    'box-shadow',
    'outline',
    'transition-duration',
  ];
  return drawnBy(element)
    .flatMap((each) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(each, pseudo)))
    .flatMap((computed) => styles.map((style) => computed.getPropertyValue(style)))
    .join();
}

for (const [tag, api] of Object.entries(elements)) {
  describe(`<${tag}>, as released`, () => {
    afterEach(() => localStorage.removeItem(SAMPLES['storage-key']));

    it('is defined, and has its members', async () => {
      const element = await mountTag(tag);
      expect(element.matches(':defined')).to.equal(true);
      for (const name of api.properties) expect(name in element, name).to.equal(true);
      for (const name of api.writable)
        expect(isWritable(element, name), `${name} is writable`).to.equal(true);
      for (const name of api.methods) expect(element[name], name).to.be.a('function');
    });

    for (const attribute of api.attributes) {
      if (tag === 'abacus-bead')
        it(`is given ${attribute} by its column`, async () => {
          const column = await showingAll('abacus-column');
          expect(drawnBy(column).some((each) => each.matches(`${tag}[${attribute}]`))).to.equal(true);
        });
      else
        it(`reads the attribute ${attribute}`, async () => {
          const element = await mountTag(tag, `${attribute}="${SAMPLES[attribute] ?? ''}"`);
          expect(element[propertyOf(attribute)]).to.equal(SAMPLES[attribute] ?? true);
        });
    }

    if (api.events.length > 0)
      it(`fires ${api.events.join(', ')}`, async () => {
        const element = await mountTag(tag, SHOWING_ALL[tag]);
        const events = listen(element.parentNode, ...api.events);
        await FIRING_ALL[tag](element);
        const unheard = () => api.events.filter((name) => !events.some(({ type }) => type === name));
        // The assertion below names the events, which a time-out would not.
        await until(() => unheard().length === 0).catch(() => {});
        expect(unheard().join(), 'not fired').to.equal('');
      });

    for (const slot of api.slots)
      it(`shows the slot ${slot}`, async () => {
        const element = await mountTag(tag, '', `<p slot="${slot}">Text</p>`);
        expect(element.firstElementChild.assignedSlot?.name).to.equal(slot);
      });

    for (const part of api.parts)
      it(`lets a page style the part ${part}`, async () => {
        const element = await showingAll(tag);
        SHOWING_PART[tag]?.[part]?.(element);
        await element.updateComplete;
        // Nothing inherits this style, so only the part itself can have it.
        element.insertAdjacentHTML(
          'afterend',
          `<style>${tag}::part(${part}) { scroll-margin-top: 804px }</style>`,
        );
        expect(drawnBy(element).map((each) => getComputedStyle(each).scrollMarginTop)).to.include('804px');
      });

    for (const property of api.cssProperties)
      it(`follows ${property}`, async () => {
        const element = await showingAll(tag);
        const before = lookOf(element);
        const value = { '--suan-pan-column-width': '31px', '--suan-pan-duration': '804ms' }[property];
        element.style.setProperty(property, value ?? 'rgb(8 0 4)');
        expect(lookOf(element) !== before, 'the look changes').to.equal(true);
      });
  });
}
