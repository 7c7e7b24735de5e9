import type { SolveError } from '../arithmetic/error.js';
import { describe } from '../model/error.js';
import { REASONS, type Reason } from '../model/reasons.js';
import { expressionErrors as en, type ExpressionErrorMessages } from './en/expression-errors.js';
import { errorMessages } from './errors.js';
import { Section } from './section.js';
import type { Wording } from './translator.js';
import { expressionErrors as simplified } from './zh-Hans/expression-errors.js';
import { expressionErrors as traditional } from './zh-Hant/expression-errors.js';

const expressionErrorMessages = /* @__PURE__ */ new Section<ExpressionErrorMessages>('expressionErrors', {
  en,
  'zh-Hans': simplified,
  'zh-Hant': traditional,
});

/**
 * Tells a person why their expression was refused. A mistake that only a programmer sees stays in English.
 * If the expression went through `readExpression()`, give what was `typed`, and its own marks are quoted.
 */
export function wordSolveError(error: SolveError, tag: string, typed?: string): Wording {
  const { reason, index, message } = error;
  if (!reason) return { text: message, lang: 'en' };
  const input = typed === undefined ? error.input : inputAsTyped(error, typed);
  // The parameters were made to go with the reason, which the types here cannot know.
  const params = { ...error.params, input, position: index + 1 } as never;
  return isNumberReason(reason)
    ? errorMessages.in(tag).word(reason, params)
    : expressionErrorMessages.in(tag).word(reason, params);
}

function isNumberReason(reason: string): reason is Reason {
  return reason in REASONS;
}

function inputAsTyped({ input, index }: SolveError, typed: string): string {
  const wasCutShort = input.length > 1 && input.endsWith('…');
  return describe(typed.slice(index, wasCutShort ? undefined : index + input.length));
}
