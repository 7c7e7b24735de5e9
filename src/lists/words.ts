// The words that show a layout, in every language at once, so that a list reads alike on any page.

const anyOf = (words: string): string => `(?:${words.trim().replace(/\s*[,\n]\s*/g, '|')})`;
const title = (words: string): RegExp => new RegExp(`^${anyOf(words)} ?:?$`, 'iu');

export const NUMBER_WORD = anyOf('#, no[.]?, number, n[.]?º, №, [序题題编編][号號], 番号, 번호, الرقم');

export const QUESTION_WORD = anyOf(`(?:question|problem|sum|exercise|expression|ejercicio|problema|pregunta)s?
  [题題]目?, 算式, [试試问問][题題], 問, もんだい, 문제, пример, задача, вопрос, المسألة, (?:ال)?سؤال`);

/** Our own results also have a column for the pupil's answer, which none of these names. */
export const ANSWER_TITLE =
  title(`(?:right |correct )?answers?, ans, (?:result|solution|total)s?, respuesta, solución
  (?:正[确確])?答案[栏欄]?, 得[数數], [结結]果, 合?[计計], 합계, итого, 答え, こたえ, 정?답, (?:верный )?ответ, الناتج, الإجابة(?: الصحيحة)?`);

export const KEY_TITLE = title(`answers, (?:answer )?key, solutions, soluciones, respuestas
  (?:参考|參考)?答案, 解答, 정답지?, ответы, نموذج الإجابة`);

/** Words before a problem that do not change it, as "half of" would. */
export const PROMPT = anyOf(`what is, how much is, calculate, work out, solve, add, subtract, multiply, divide
  set, ¿?cuánto es, calcula, сколько будет, вычисли(?:те)?, [计計]算, [拨撥][数數]?, احسب`);

export const NUMBER_TITLE = title(NUMBER_WORD);
export const QUESTION_TITLE = title(QUESTION_WORD);
