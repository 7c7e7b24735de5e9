// The words that show a list's layout. They do not depend on the page's language, so that a list reads alike everywhere.

const anyOf = (words: string): string => `(?:${words.trim().replace(/\s*[,\n]\s*/g, '|')})`;

export const NUMBER_WORD = anyOf(
  String.raw`#, no\.?, number, n\.?º, №, [序题題编編][号號], 番号, 번호, الرقم`,
);

export const QUESTION_WORD = anyOf(`(?:question|problem|sum|exercise|expression|ejercicio|problema|pregunta)s?
  [题題]目?, 算式, [试試问問][题題], 問, もんだい, 문제, пример, задача, вопрос, المسألة, (?:ال)?سؤال`);

/** Our own results also have a column for the pupil's answer, which none of these names. */
export const ANSWER_WORD =
  anyOf(`(?:right |correct )?answers?, (?:result|solution|total)s?, respuesta, solución
  (?:正[确確])?答案[栏欄]?, 得[数數], [结結]果, 答え, こたえ, 정?답, (?:верный )?ответ, الناتج, الإجابة(?: الصحيحة)?`);

/** The title over all the answers. */
export const KEY_WORD = anyOf(`answers, (?:answer )?key, solutions, soluciones, respuestas
  (?:参考|參考)?答案, 解答, 정답지?, ответы, نموذج الإجابة`);

/** Words before a problem that do not change it, as "half of" would. */
export const PROMPT = anyOf(`what is, how much is, calculate, work out, solve, add, subtract, multiply, divide
  task, set, show, make, ¿?cuánto es, calcula, сколько будет, вычисли(?:те)?, [计計]算, [拨撥][数數]?, احسب`);

/** A pattern for text that is one of these words and no more. */
export const only = (word: string): RegExp => new RegExp(`^${word} ?:?$`, 'iu');
