import { course as en, type CourseMessages } from './en/course.js';
import { Section } from './section.js';
import { course as simplified } from './zh-Hans/course.js';
import { course as traditional } from './zh-Hant/course.js';

export type { CourseMessages };

export const courseMessages = /* @__PURE__ */ new Section<CourseMessages>('course', {
  en,
  'zh-Hans': simplified,
  'zh-Hant': traditional,
});
