// What the voice has to say of each screen.
import type { Notation } from '../../explain/columns.js';
import { forTheEar } from '../../locales/for-the-ear.js';
import type { Question } from '../../sessions/course/questions.js';
import { writeExpression } from '../lesson/heading.js';
import { wordsOfToday } from './map.js';
import type { Narration } from './narrator.js';
import type { Picture } from './picture.js';
import type { CourseView } from './view.js';
import { wordCard, wordSentence } from './wording.js';

export function narrationOf(view: CourseView, picture: Picture | undefined): Narration {
  const { session, notation, refusal } = view;
  const turn = `${session.turn}`;
  if (!picture)
    return { turn, sentences: wordsOfToday(view).map(({ text }) => forTheEar(text, notation.lang)) };

  const { question, task, row, isAnswered } = picture;
  if (row) return { turn: `${turn} ${task?.showing?.index}`, sentences: [sumAloud(row, notation)] };
  const sentences = wordCard(picture, notation, refusal).map(({ text }) => text);
  const text = question && !isAnswered ? questionAloud(question, notation) : undefined;
  // An example is one question, however many slides it takes.
  return { turn, sentences, question: text ? { text, id: task ? turn : text } : undefined };
}

/** The card asks any other question itself. */
function questionAloud({ ask, numbers, problem }: Question, notation: Notation): string | undefined {
  const [first = 0, second = 0] = numbers;
  if (ask === 'sum') return sumAloud(problem.text, notation);
  if (ask === 'set') return wordSentence({ kind: 'make', number: first }, 1, notation).text;
  if (ask === 'pair') return wordSentence({ kind: 'askPair', part: -second, whole: first }, 1, notation).text;
  return undefined;
}

function sumAloud(text: string, notation: Notation): string {
  return forTheEar(writeExpression(text, notation), notation.lang);
}
