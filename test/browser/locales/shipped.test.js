// Every language that package.json exports, in every element.
import { expect } from '@open-wc/testing';
import { solve } from '../../../src/arithmetic/index.js';
import '../../../src/course.js';
import { explain } from '../../../src/explain/index.js';
import { messages as english } from '../../../src/locales/en/index.js';
import { registry } from '../../../src/locales/registry.js';
import '../../../src/steps.js';
import '../../../src/worksheet.js';
import { mount, slidersOf } from '../support/abacus.js';
import { drillOf, marksOf } from '../support/drill.js';
import { find, textsIn } from '../support/lesson.js';
import { boxOf } from '../support/page.js';
import { press, type } from '../support/person.js';

const { exports } = await (await fetch('/package.json')).json();
const TAGS = Object.keys(exports).flatMap((path) => path.match(/^\.\/locales\/(.+)/)?.[1] ?? []);
for (const tag of TAGS) await import(`/src/locales/${tag}/index.js`);

function toGuided(course) {
  while (course.phase === 'watch') course.next();
}

/** Each element, and what brings more of its words on show. */
const SCENES = [
  ['suan-pan', 'value="804" columns="5" show-places show-value'],
  ['suan-pan-tutor', 'expression="2461 ÷ 64" editable', (tutor) => (tutor.step = 6)],
  ['suan-pan-trainer', 'mode="exercise" level="4" seed="a"', (trainer) => trainer.hint()],
  ['suan-pan-trainer', 'problems="1 +; 1 - 2; 7"', (trainer) => trainer.check()],
  ['suan-pan-drill', 'grade="kyu-9" seed="a"'],
  ['suan-pan-drill', 'present="flash" seed="a"', (drill) => drill.start()],
  ['suan-pan-drill', 'seed="a"', (drill) => (drill.start(), drill.submit('0'))],
  ['suan-pan-drill', 'grade="flash-9" seed="a"', (drill) => (drill.start(), drill.finish())],
  ['suan-pan-steps', 'expression="8 + 7 - 20"'],
  ['suan-pan-worksheet', 'grade="kyu-10" seed="a" answers="page"'],
  ['suan-pan-worksheet', 'kind="read" count="1" seed="a"'],
];

const COURSE_SCENES = [
  ['suan-pan-course', ''],
  ['suan-pan-course', 'unit="set-1-4"'],
  ['suan-pan-course', 'unit="hundreds"', toGuided],
  ['suan-pan-course', 'unit="read-6-9"', (course) => (toGuided(course), course.submit('0'))],
  ['suan-pan-course', 'unit="pairs-10"', toGuided],
  ['suan-pan-course', 'unit="sub-mixed-6"', (course) => (toGuided(course), course.submit())],
];

async function expectToFill(tag, [name, attributes, act], check) {
  const element = await mount(
    `<div lang="${tag}" style="width: 320px"><${name} ${attributes}></${name}></div>`,
    name,
  );
  act?.(element);
  await element.updateComplete;
  const languages = [...element.shadowRoot.querySelectorAll('[lang]')].map(({ lang }) => lang);
  expect(languages, name).to.include(tag).and.not.include('en');
  expect(boxOf(element).width, name).to.be.at.most(320);
  for (const label of element.shadowRoot.querySelectorAll('.actions .label')) {
    expect(boxOf(label).height, label.textContent).to.be.below(boxOf(label.parentNode).height * 0.8);
  }
  check?.(element);
  element.remove();
}

it('five languages are shipped', () => expect(TAGS).to.include.members(['ja', 'ko', 'es', 'ru', 'ar']));

for (const tag of TAGS) {
  describe(`the language ${tag}`, () => {
    const { shipped: sections } = [...registry().languages.values()].find((each) => each.tag === tag);

    it('has every message, and no other', () => {
      const shapeOf = (all) =>
        Object.entries(all).flatMap(([name, messages]) =>
          Object.entries(messages).map(([key, message]) => `${name}.${key} ${typeof message}`),
        );
      expect(shapeOf(sections)).to.have.members(shapeOf(english));
    });

    it('names each place differently', () => {
      for (const base of ['decimal', 'hex']) {
        const names = Array.from({ length: 199 }, (_, index) =>
          sections.abacus.place({ place: index - 99, base, write: String }),
        );
        expect(new Set(names).size).to.equal(199);
        expect(names.join()).not.to.match(/undefined|NaN/);
      }
    });

    it('words every kind of step, with no rhyme and no English', () => {
      const works = ['468 + 757 - 1999', '789 × 897', '87654 ÷ 987', '√55225', '∛389017'].flatMap(
        (expression) => ['modern', 'traditional'].map((method) => solve(expression, { method })),
      );
      const inEnglish = works.flatMap((work) => explain(work));
      works
        .flatMap((work) => explain(work, { lang: tag }))
        .forEach(({ task, rhyme, reason, fingers }, index) => {
          expect([task, reason, ...fingers].join(' ')).not.to.match(/undefined|NaN|false|\[object/);
          expect([rhyme, task === inEnglish[index].task]).to.eql([undefined, false]);
        });
    });

    it('fills every element, and fits 320 px #slow', async () => {
      for (const scene of SCENES) await expectToFill(tag, scene);
    });

    it('leaves no English word in the course, which fits 320 px #slow', async () => {
      for (const scene of COURSE_SCENES)
        await expectToFill(tag, scene, (course) => {
          const lesson = find(course, '.lesson');
          expect(lesson.scrollWidth, scene[1]).to.be.at.most(320);
          expect(lesson.textContent, scene[1]).not.to.match(/\b(the|with|your|beads?|and|undefined|NaN)\b/i);
        });
    });
  });
}

it('Korean picks a particle by how the number is read', () => {
  const { rules } = [...registry().languages.values()].find(({ tag }) => tag === 'ko').shipped;
  const starts = ['1', '2', '10', '45', '1,000'].map((digit) => rules.addDirect({ digit }).split(' ')[0]);
  expect(starts).to.eql(['1은', '2는', '10은', '45는', '1,000은']);
});

describe('numbers', () => {
  for (const [lang, typed, answer] of [
    ['es', '1.250 + 2.500', '3750'],
    ['es-MX', '1.250 + 2.500', '3.75'],
    ['ru', '1 250 + 2,5', '1252.5'],
    ['ar-EG', '١٢٥٠ + ٢٫٥', '1252.5'],
  ]) {
    it(`under ${lang}, a typed ${typed} is ${answer}`, async () => {
      const tutor = await mount(
        `<suan-pan-tutor lang="${lang}" editable></suan-pan-tutor>`,
        'suan-pan-tutor',
      );
      find(tutor, 'form input').value = typed;
      find(tutor, 'form').requestSubmit();
      await tutor.updateComplete;
      tutor.step = tutor.solution.steps.length;
      await tutor.updateComplete;
      expect(tutor.abacus.value).to.equal(answer);
    });
  }

  it('in a drill are written and read as Spanish does, and two readings in Russian are asked about #slow', async () => {
    const drill = await drillOf('lang="es" problems="10000 + 2500; 1000 + 250" answer-by="keypad"');
    drill.start();
    await drill.updateComplete;
    expect(textsIn(drill, '.rows bdi')[0]).to.equal('10.000');
    find(drill, 'input').focus();
    await type('12.500');
    await press('Enter');
    drill.lang = 'ru';
    drill.submit('1.250');
    expect(marksOf(drill)).to.eql(['12500 true']);
  });

  it('that share a frame are listed as the language lists things', async () => {
    const tutor = await mount(
      '<suan-pan-tutor lang="ja" expression="7 ÷ 2"></suan-pan-tutor>',
      'suan-pan-tutor',
    );
    tutor.step = tutor.solution.steps.length;
    await tutor.updateComplete;
    expect(tutor.abacus.label).to.match(/^\S+ 3、\S+ 1$/);
  });

  it('name a column in the language', async () => {
    const abacus = await mount('<suan-pan lang="ja" columns="5"></suan-pan>');
    expect(slidersOf(abacus).map((slider) => slider.getAttribute('aria-label'))).to.eql(
      ['万', '千', '百', '十', '一'].map((place) => `${place}の位`),
    );
  });
});
