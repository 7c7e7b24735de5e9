import { plural } from '../helpers.js';
import type { Counting } from './counting.js';

/** A number that is added, or with `minus`, taken away. It has no sign. */
export interface Amount {
  number: string;
  minus: boolean;
}

export interface Push {
  finger: 'thumb' | 'index' | 'middle';
  /** How many beads move. */
  beads: number;
  /** Whether they are above the bar. */
  isTop: boolean;
  up: boolean;
  /** The column's name, such as "tens". It is empty while there is only one column. */
  place: string;
}

export interface BeadsAtBar {
  /** As for a push. */
  place: string;
  /** How many of the beads above the bar touch it, 0 or 1, and how many of those below. */
  top: number;
  bottom: number;
}

const FINGERS = { thumb: 'thumb', index: 'pointing finger', middle: 'middle finger' };
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five'];

const beads = (count: number, kind = ''): string =>
  `${COUNTS[count]} ${kind}${plural('en', count, { one: 'bead', other: 'beads' })}`;

function inColumn(place: string, sentence: string): string {
  const text = place ? `${place}: ${sentence}` : sentence;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The course. A child of five hears all of this, so each sentence is short, and uses no word that an earlier unit has
 * not shown. A parameter that is text is already written out in the language.
 */
export const course = {
  /** The heading over the day's work. */
  today: 'Today',
  /** What the day holds, on the very first. */
  planFirst: 'Meet the beads.',
  /** What it holds later. `count` units are to be gone over, and `title` is empty if there is no unit left to learn. */
  plan: ({ count, title }: { count: number; title: string } & Counting): string => {
    const review = `Go over ${count} ${plural('en', count, { one: 'thing', other: 'things' })}`;
    if (!title) return `${review}.`;
    return count > 0 ? `${review}, then learn: ${title}` : `Next to learn: ${title}`;
  },
  /** The day's work is done. */
  dayOver: 'That is all for today. Well done!',
  /** The button that starts the day. */
  start: 'Start',
  /** The same button, once the day is over. */
  more: 'A little more',
  /** Every unit is mastered. */
  finished: 'You can do any sum!',
  /** Follows that. The trainer and the drill are the other lessons, and kyu 10 is the easiest grade. */
  whatNext: 'Next, learn products in the trainer, from level 10. Then try a first graded paper: kyu 10.',

  /** Beside the unit that comes next, on the map. */
  stateNext: 'Next',
  /** Beside one that is due for review. */
  stateDue: 'Go over',
  /** Beside one that was begun. */
  stateStarted: 'Started',
  /** Heard beside one that is mastered. */
  stateMastered: 'Done',

  /** The heading over the first units, which set and read one column. */
  familyBeads: 'First beads',
  /** Over sums whose beads are free. */
  familyDirect: 'First sums',
  /** Over more columns. */
  familyPlaces: 'Tens and hundreds',
  /** Over the complements to five. Name the number too, if schools do not agree on a name. */
  familyFive: 'Small friends: 5',
  /** Over the complements to ten. */
  familyTen: 'Big friends: 10',
  /** Over the rules that use both. */
  familyMixed: 'Both friends: 5 and 10',
  /** Over the last units. */
  familyLong: 'Any sum',

  /** A sum, or a number with its sign, as it stands in a title. A right-to-left language must keep its order. */
  sum: ({ text }: { text: string }): string => text,
  /** The title of a unit that sets numbers on the beads. */
  titleSet: ({ least, most }: { least: string; most: string }): string => `Make ${least} to ${most}`,
  /** Of one that reads them. */
  titleRead: ({ least, most }: { least: string; most: string }): string => `Read ${least} to ${most}`,
  /** Of the one that brings in the bead above the bar. */
  titleFive: 'The five bead',
  /** Of one whose sums go no higher than `number`. */
  titleDirect: ({ number, minus }: Amount): string =>
    minus ? `Take away from ${number}` : `Add up to ${number}`,
  /** Of the one that brings in a second column. */
  titleTens: 'Tens',
  /** And a third. */
  titleHundreds: 'Hundreds',
  /** Of direct sums on two columns. */
  titleTwoDigits: 'Sums with tens',
  /** Of number pairs. */
  titlePairs: ({ whole }: { whole: string }): string => `Pairs that make ${whole}`,
  /** Of the pairs 5 + 1 to 5 + 4. */
  titleFiveAndMore: 'Five and some more',
  /** Of a few complements. `list` is such as "+2 and +1", and `friends` is "5", "10", or "5 and 10". */
  titleRules: ({ list, friends }: { list: string; friends: string }): string => `${list}, with ${friends}`,
  /** Of sums that mix adding by five with taking away by five. */
  titleBothWays: 'Add or take away?',
  /** Of a unit with no beads to touch. The sums go no higher than `most`. */
  titleHead: ({ most }: { most: string }): string => `In your head, to ${most}`,
  /** Of sums of four numbers. */
  titleLongSums: 'Longer sums',
  /** Of sums of three digits. */
  titleThreeDigits: 'Sums with hundreds',
  /** Of 打百子, which adds 1, 2, 3 and so on. */
  titleRunUp: 'The counting game',
  /** Of the same, taken away again. */
  titleRunDown: 'And back to zero',

  /** The very first sentence. The bar is the beam. */
  introBar: 'A bead counts when it goes to the bar.',
  /** Opens a unit on reading. */
  introRead: 'Now the beads tell you a number.',
  /** Under an empty column. */
  introZero: 'No beads at the bar is zero.',
  /** Under a column that shows 5. */
  introFive: 'The top bead is worth five.',
  /** Only on a frame that has more beads than it needs for 9, which might tempt a pupil away from a rule. */
  introSpare: 'The spare beads are for big sums, much later. Let them rest.',
  /** Opens the numbers 6 to 9. */
  introFiveAndMore: 'After five, we use top and bottom beads together.',
  /** Opens the first sums. */
  introAdd: 'To add, bring more beads to the bar.',
  /** Opens the first subtractions. */
  introTake: 'To take away, move beads away from the bar.',
  /** Under two columns that show 10. The new one is lit. */
  introTens: 'On this new rod, one bead is worth ten.',
  /** Under three that show 100. */
  introHundreds: 'On this new rod, one bead is worth a hundred.',
  /** Opens sums of several digits. */
  introLeftFirst: 'Start with the biggest part of the number.',
  /** Opens a unit in the head. */
  introHead: 'Soon the beads will hide. Picture them in your head.',
  /** Over dots of two colours. */
  introPairs: 'Two small numbers can make a bigger one.',
  /** Opens the unit that mixes adding and taking away. */
  introWhichWay: 'Look at the sign first: add, or take away?',
  /** Opens 49 + 1. */
  introCarryOn: 'Sometimes the tens need a friend too.',
  /** Opens 100 − 1. */
  introBorrowOn: 'Sometimes there is no ten bead to take.',
  /** Opens longer sums. */
  introOneAtATime: 'Do one number at a time.',
  /** Opens 打百子. */
  introRunUp: 'Add 1, then 2, then 3, and keep going.',
  /** Opens the way back. */
  introRunDown: 'Now take 1 away, then 2, then 3, down to zero.',

  /** One movement of one finger. */
  stroke: ({ finger, beads: count, isTop, up, place }: Push & Counting): string =>
    inColumn(
      place,
      `${up ? 'push' : 'pull'} ${isTop && count === 1 ? 'the top bead' : beads(count)} ${up ? 'up' : 'down'} with your ${FINGERS[finger]}.`,
    ),
  /** A sum to do, or the first move of a complement. */
  first: ({ number, minus }: Amount): string => (minus ? `Take ${number} away.` : `Add ${number}.`),
  /** A later move of it. */
  next: ({ number, minus }: Amount): string => (minus ? `Now take ${number} away.` : `Now add ${number}.`),
  /** What the pupil's moves came to. */
  made: ({ number, minus }: Amount): string => (minus ? `You took ${number} away.` : `You added ${number}.`),
  /** What they should have come to. */
  wanted: ({ number, minus }: Amount): string =>
    minus ? `We need to take ${number} away.` : `We need to add ${number}.`,
  /** Why a complement is needed. */
  noRoom: ({ number, minus }: Amount): string =>
    minus
      ? `There are not enough beads to take ${number} away.`
      : `There are not enough beads to add ${number}.`,
  /** The number of a longer sum at which the pupil went wrong. */
  lookAt: ({ number, minus }: Amount): string =>
    minus ? `Look again at taking ${number} away.` : `Look again at adding ${number}.`,
  /** Asks for a number on the beads. */
  make: ({ number }: { number: string }): string => `Make ${number}.`,
  /** Ends an example. */
  shows: ({ number }: { number: string }): string => `This is ${number}.`,
  /** The pupil has set another number. */
  youMade: ({ number }: { number: string }): string => `You made ${number}.`,
  /** Gives the answer to a pupil who has not found it. */
  itIs: ({ number }: { number: string }): string => `It is ${number}.`,
  /** Asks for the other part. */
  askPair: ({ part, whole }: { part: string; whole: string }): string =>
    `${part} and how many make ${whole}?`,
  /** Gives it. */
  pair: ({ part, rest, whole }: { part: string; rest: string; whole: string }): string =>
    `${part} and ${rest} make ${whole}.`,

  /** Asks a sum of several numbers. The first is on the beads already. */
  askSum: 'Do the sum on the beads.',
  /** Asks what the beads show. */
  askRead: 'What number is this?',
  /** Asks what they showed, once they are hidden. */
  askHidden: 'What number did you see?',
  /** Asks for the total of flashed rows. */
  askTotal: 'What do they make?',
  /** While beads or rows are on show. */
  lookWell: 'Look, and remember.',
  /** Help to read 0 to 4. */
  howToCount: 'Count the beads at the bar.',
  /** Help to read 5 to 9. */
  howToCountFive: 'The top bead is five. Count on from there.',
  /** Help to read several columns. */
  howToReadColumns: 'Read each rod, the biggest first.',
  /** Help with a pair. The dots that are missing are drawn as rings. */
  howToPair: 'Count the empty rings.',
  /** Check was pressed before any bead was moved. */
  moveFirst: 'Move the beads first.',
  /** Check was pressed with no answer. */
  pressNumber: 'Press a number first.',
  /** The beads are right, and the hand points at the button with a tick. */
  pressCheck: 'Now press the tick.',
  /** A wrong answer. */
  notYet: 'Not yet.',
  /** A wrong move. How to take it back follows. */
  notThat: 'Oops!',
  /** The total is right, but is shown by five beads below the bar. */
  useFive: 'Nearly! For five, use the top bead.',
  /** The total is right, but one column holds ten or more. */
  useTen: 'Nearly! For ten, use a bead on the next rod.',
  /** A right answer. */
  right: 'Right!',
  /** Follows it, if the answer was typed or counted out by keys. */
  pushYourself: 'Next time, push each bead: Shift with ↑ or ↓, and Page Up or Page Down.',
  /** Follows it, if the moves were not the rule's. */
  useTheRule: 'Next time, move only the beads that you need.',
  /** A unit is mastered. */
  mastered: 'You did it, all by yourself!',

  /** For a screen reader: one column of beads that are to be read. */
  beadsAtBar: ({ place, top, bottom }: BeadsAtBar & Counting): string =>
    inColumn(
      place,
      `${top > 0 ? `the top bead and ${beads(bottom, 'bottom ')}` : beads(bottom)} at the bar.`,
    ),
  /** For a screen reader: the dots of a pair. */
  dots: ({ full, empty }: { full: number; empty: number } & Counting): string =>
    `${full} ${plural('en', full, { one: 'dot', other: 'dots' })} and ${empty} empty ${plural('en', empty, { one: 'ring', other: 'rings' })}.`,

  /** Over a unit, while it is shown to the pupil. There is little room. */
  phaseWatch: 'Watch',
  /** While the hand helps. */
  phaseGuided: 'With help',
  /** While it does not. */
  phaseAlone: 'By yourself',
  /** In a review. */
  phaseReview: 'Go over',
  /** For a screen reader: how far that has got. */
  stepsDone: ({ done, count }: { done: string; count: string }): string => `${done} of ${count} done`,

  /** The button that goes back to the map. */
  toMap: 'All lessons',
  /** The button that turns the voice on and off. */
  readAloud: 'Read aloud',
  /** The device has no voice for the language. */
  noVoice: 'This device cannot read aloud in this language.',
  /** The button that goes straight to working alone. */
  skip: 'I know this',
  /** The button that shows hidden beads or flashed rows once more. */
  again: 'Once more',
};

export type CourseMessages = typeof course;
