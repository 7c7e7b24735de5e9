import type { messages as english } from './en/index.js';
import { addMessages } from './registry.js';
import { readTag, type Locale } from './tags.js';

/**
 * Registers a language that comes with the package. The compiler has checked that it has every message, so
 * unlike `registerLocale()`, this need not carry the English text into the language's file.
 */
export function ship(tag: string, messages: typeof english): void {
  addMessages(readTag(tag) as Locale, 'shipped', messages);
}
