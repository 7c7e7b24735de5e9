import { school as en, type SchoolMessages } from './en/school.js';
import { Section } from './section.js';
import { school as simplified } from './zh-Hans/school.js';
import { school as traditional } from './zh-Hant/school.js';

export type { SchoolMessages };

export const schoolMessages = /* @__PURE__ */ new Section<SchoolMessages>('school', {
  en,
  'zh-Hans': simplified,
  'zh-Hant': traditional,
});
