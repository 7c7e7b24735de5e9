import type { Notation } from '../../explain/columns.js';
import { drillMessages } from '../../locales/drill.js';
import { wordError } from '../../locales/errors.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import { format } from '../../model/exact.js';
import { parse, toAscii } from '../../model/parse.js';

/** A pupil's answer in decimal, or why it has to be asked for again. */
export function readAnswer(typed: string, { base, lang }: Notation): string | Wording {
  const words = drillMessages.in(lang);
  // A pupil may copy the equals sign from the question.
  const text = typed.replace(/^\s*[=＝]/, '');
  if (!toAscii(text).trim()) return words.word('emptyAnswer');
  const value = catchRefusal(() => format(parse(words.readNumber(text, base), base)));
  return value instanceof AbacusError ? wordError(value, lang) : value;
}
