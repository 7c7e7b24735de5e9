import type { Locale } from './tags.js';

/** Text, or a function that makes text from one object of named parameters. */
export type Message = string | ((params: never) => string);

export type MessagesByKey = Readonly<Record<string, Message | undefined>>;

type Sections = Record<string, MessagesByKey | undefined>;

/**
 * All that has been registered for one language, or for one region of it. The page's own messages are kept apart
 * from the package's, so that they win whichever came first.
 */
interface Registration {
  readonly tag: string;
  readonly own: Sections;
  readonly shipped: Sections;
}

/** Other copies of the package, of other versions too, share this object. Only ever add to its shape. */
interface Registry {
  /** By the first of a locale's `ids`. */
  readonly languages: Map<string, Registration>;
  readonly listeners: Set<() => void>;
  /** Counts registrations, so that a cache can tell when it is out of date. */
  revision: number;
}

const KEY = Symbol.for('suan-pan.locales');

/** The page's one registry. Whichever file asks first makes it. */
export function registry(): Registry {
  const page = globalThis as { [KEY]?: Registry };
  return (page[KEY] ??= { languages: new Map(), listeners: new Set(), revision: 0 });
}

/** Merges messages into a language, without checking them, and tells the elements. */
export function addMessages({ tag, ids: [id] }: Locale, layer: 'own' | 'shipped', added: Sections): void {
  const shared = registry();
  const registration = shared.languages.get(id) ?? { tag, own: {}, shipped: {} };
  const sections = registration[layer];
  for (const [name, messages] of Object.entries(added)) {
    sections[name] = { ...sections[name], ...messages };
  }
  shared.languages.set(id, registration);
  shared.revision++;
  for (const listener of shared.listeners) listener();
}
