import { lists as en, type ListMessages } from './en/lists.js';
import { Section } from './section.js';
import { lists as simplified } from './zh-Hans/lists.js';
import { lists as traditional } from './zh-Hant/lists.js';

export const listMessages = /* @__PURE__ */ new Section<ListMessages>('lists', {
  en,
  'zh-Hans': simplified,
  'zh-Hant': traditional,
});
