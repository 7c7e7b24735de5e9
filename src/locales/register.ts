import { refuse } from '../model/error.js';
import { messages as english } from './en/index.js';
import { addMessages, type Message, type MessagesByKey } from './registry.js';
import { readTag } from './tags.js';

type English = typeof english;

/** Any of the messages of any of the sections. Plain text may stand in for a function. */
export type Messages = {
  readonly [Name in keyof English]?: { readonly [Key in keyof English[Name]]?: English[Name][Key] | string };
};

/**
 * Adds a language, or changes some of its messages, and redraws the elements on the page. It throws an
 * `AbacusError`, and changes nothing, if the tag, a section, a key or a message is not usable.
 */
export function registerLocale(tag: string, messages: Messages): void {
  const locale = typeof tag === 'string' ? readTag(tag) : undefined;
  if (!locale) refuse('bad-setting', tag, 'is not a language tag, such as es or es-MX');
  const sections = entriesOf(messages, 'messages').map(([name, section]) => [
    name,
    checkSection(name, section),
  ]);
  addMessages(locale, 'own', Object.fromEntries(sections));
}

function checkSection(name: string, section: unknown): MessagesByKey {
  if (!Object.hasOwn(english, name)) {
    refuse('bad-setting', name, `is not a section of messages: use ${Object.keys(english).join(', ')}`);
  }
  const originals: MessagesByKey = english[name as keyof English];
  const entries = entriesOf(section, name);
  for (const [key, message] of entries) {
    if (!Object.hasOwn(originals, key)) refuse('bad-setting', key, `is not a message of the ${name} section`);
    const takesParams = typeof originals[key] === 'function';
    if (typeof message === 'string' || (takesParams && typeof message === 'function')) continue;
    refuse('bad-setting', `${name}.${key}`, takesParams ? 'must be text or a function' : 'must be text');
  }
  return Object.fromEntries(entries) as Record<string, Message>;
}

/** An entry that is `undefined` counts as left out, as its optional type says. */
function entriesOf(object: unknown, name: string): [string, unknown][] {
  if (typeof object !== 'object' || object === null || Array.isArray(object)) {
    refuse('bad-setting', name, 'must be an object');
  }
  return Object.entries(object).filter(([, value]) => value !== undefined);
}
