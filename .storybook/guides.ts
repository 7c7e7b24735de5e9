import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

/** Where a page stands in the sidebar, which is beside the stories of that title. Any other is under Guides. */
const TITLES: Record<string, string> = {
  abacus: 'Add a control/Abacus',
  theming: 'Add a control/Theming',
  frameworks: 'Add a control/Frameworks',
  school: 'Teach/School',
  homework: 'Look inside/Homework',
  course: 'Teach/Course',
  tutor: 'Teach/Tutor',
  methods: 'Teach/Methods',
  trainer: 'Practise and test/Trainer',
  drill: 'Practise and test/Drill',
  class: 'Practise and test/For a class',
  lists: 'Practise and test/Lists of problems',
  worksheets: 'Print/Worksheet',
  figures: 'Illustrate/Figures',
  model: 'Look inside/Model',
  arithmetic: 'Look inside/Arithmetic',
  exercises: 'Look inside/Exercises',
  storage: 'Look inside/Saved data',
  architecture: 'Look inside/Architecture',
  speed: 'Look inside/Speed',
};

const root = new URL('..', import.meta.url);
const folder = new URL('.cache/guides/', root);

/** Storybook lists only MDX files, so this writes one for each Markdown page, which imports it. Gives their glob. */
export function writeGuides(): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const docs = readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md'));
  for (const file of [...docs.map((name) => `docs/${name}`), 'CHANGELOG.md']) {
    const id = basename(file, '.md').toLowerCase();
    const heading = /^# (.+)/m.exec(readFileSync(new URL(file, root), 'utf8'))?.[1] ?? id;
    const lines = [
      `import { Meta } from '@storybook/addon-docs/blocks';`,
      `import Guide from '../../.storybook/guide.mdx';`,
      `import text from '../../${file}?raw';`,
      `<Meta id="${id}" title="${TITLES[id] ?? `Guides/${heading}`}" name="Guide" />`,
      `<Guide text={text} />`,
    ];
    writeFileSync(new URL(`${id}.mdx`, folder), lines.join('\n\n'));
  }
  return '../.cache/guides/*.mdx';
}
