export interface Call {
  /** As it is spoken, without its sign: `12005`, or `12 point two five`. */
  number: string;
  /** Whether this row is subtracted, and whether the one before it was. */
  minus: boolean;
  afterMinus: boolean;
  first: boolean;
  last: boolean;
}

/** The drill. A parameter that is text is already written out in the language. */
export const drill = {
  /** The button that starts the set. */
  start: 'Start',
  /** The button that starts a new set after the last. */
  startAgain: 'Start again',
  /** The button that goes on with flashed or spoken rows, after the page was loaded again. */
  resume: 'Go on',
  /** The button that clears the beads. */
  clear: 'Clear',
  /** The button that leaves a problem. */
  skip: 'Skip',
  /** The button that flashes or reads the rows once more. */
  repeat: 'Once more',
  /** The button that flashes the rows in place of reading them aloud. */
  cannotHear: 'Show them',
  /** The button that goes back to reading them aloud. */
  readAloud: 'Say them',
  /** The button that gives the answer. */
  submit: 'Answer',
  /** The keypad’s key that takes back a digit. */
  erase: 'Delete',
  /** The button that plays the right moves. */
  showMe: 'Show me',
  /** The button that ends the set early. */
  handIn: 'Hand in',
  /** The same, where the page has yet to send the results, and so nothing is handed in. */
  finish: 'Finish',
  /** Asks whether to. */
  confirmFinish: ({ count }: { count: string }): string => `Finish now? Problems with no answer: ${count}.`,
  /** The button that goes back to the problems instead. */
  keepGoing: 'Keep going',
  /** The button that asks the wrong ones again. */
  retry: 'Try the wrong ones again',
  /** The button that saves the results as a file for a spreadsheet. */
  saveResults: 'Save as CSV',
  /** The button that shows the pupil’s own moves again, and the name of the frame that shows them. */
  myMoves: 'My moves',
  /** The name of the frame beside that one. */
  rightMoves: 'The right moves',
  /** The button that closes both. */
  closeMoves: 'Close',
  /** The button that copies the results, to paste into a spreadsheet. */
  copyResults: 'Copy',
  /** That button, once it has worked. */
  copied: 'Copied',
  /** The button that gives the drill to the next pupil. */
  nextPupil: 'Someone else’s turn',

  /** For a class: the button that reveals the answer. */
  reveal: 'Show the answer',
  /** The button that shows the rows again, each with the total so far. */
  runningTotals: 'Running totals',
  /** The button that plays the sum on the beads. */
  onTheBeads: 'On the beads',
  /** The name of the list of paces. */
  choosePace: 'Pace',
  /** The button that fills the screen. */
  fullScreen: 'Full screen',
  /** After the last problem. */
  classOver: 'That was the last one!',

  /** Before the start. */
  problemCount: ({ count }: { count: string }): string => `Problems: ${count}`,
  /** Before the start, of flashed or spoken rows. */
  pace: ({ seconds }: { seconds: string }): string => `${seconds} s a number`,
  /** The name of the list that gives more time. */
  extraTime: 'Extra time',
  /** Its first choice. */
  noExtraTime: 'None',
  /** What to do, with the beads. */
  tipBeads: 'Set your answer on the beads.',
  /** What to do, with the keypad. */
  tipKeypad: 'Type your answer.',
  /** While rows are flashed. */
  watch: 'Watch!',
  /** While rows are read aloud. */
  listen: 'Listen!',
  /** The device cannot speak the language. */
  noVoice: 'There is no voice here, so the numbers are shown.',

  /** On the cover, the button that goes back to an earlier pupil’s results. */
  earlierTurn: ({ number }: { number: string }): string => `Turn ${number}`,
  /** Answers were saved when the list gave another number of problems. */
  unmarked: ({ answers }: { answers: string }): string =>
    `This list is now read differently, so its saved answers are not marked: ${answers}`,
  /** The title of sums that need only earth beads. */
  titleEarth: 'Earth beads',
  /** The same, with heaven beads. */
  titleHeaven: 'Heaven beads',
  /** With five-complements. */
  titleFive: 'Small friends',
  /** With ten-complements. */
  titleTen: 'Big friends',
  /** With both in one move. */
  titleMixed: 'Fives and tens',
  /** The default heading of sums. `digits` may be a range. */
  headingSum: ({ title, rows, digits }: { title: string; rows: string; digits: string }): string =>
    `${title}: ${rows} rows of ${digits} ${digits === '1' ? 'digit' : 'digits'}`,
  /** The default heading of other problems. For a product, `digits` is as in 3 × 2. */
  headingDigits: ({ title, digits }: { title: string; digits: string }): string =>
    `${title}: ${digits} ${digits === '1' ? 'digit' : 'digits'}`,

  /** Heard at each problem. */
  problemOf: ({ number, count }: { number: string; count: string }): string =>
    `Problem ${number} of ${count}`,
  /** The name of the clock. */
  timeLeft: 'Time left',
  /** Heard when the clock gets there. */
  lastMinute: 'Less than a minute is left.',
  /** The name of the box for the answer, and the heading of a column in the results. */
  yourAnswer: 'Your answer',
  /** An answer was given with nothing in it. */
  emptyAnswer: 'Give an answer first.',
  /** The answer was right. */
  right: 'Right!',
  /** After a problem was skipped in practice. */
  skipped: ({ value }: { value: string }): string => `The one you skipped was ${value}.`,
  /** After a wrong answer on the beads. `total` is empty if the first row went wrong. */
  wrongRow: ({ row, total }: { row: string; total: string }): string =>
    `${total && `You were right up to ${total}. `}Look at row ${row}.`,
  /** After a wrong answer. */
  youGave: ({ value }: { value: string }): string => `Your answer was ${value}.`,
  /** The name of the buttons that go to each section of a paper. */
  sections: 'Sections',
  /** The name of the three buttons that say what the beads stand for. */
  readAs: 'How to read the beads',
  /** The beads are the answer. */
  aboveZero: 'Above zero',
  /** They are the size of an answer below zero: 17 for −17. */
  belowZero: 'Below zero',
  /** They are its complement: 983 for −17. */
  complement: 'Complement',
  /** After an answer with the right digits. */
  wrongSign: ({ value }: { value: string }): string => `You gave ${value}. Only the sign is wrong.`,
  /** After the right complement was handed in as a plain number. It names that button. */
  unreadComplement: 'Your beads were right. Choose “Complement” for them.',
  /** A typed answer has more places than it is to be rounded to. */
  roundFirst: 'Round your answer first.',
  /** The same on the beads, where a remainder may be left too. */
  roundBeadsFirst: 'Round your answer first, and clear the beads to the right of it.',
  /** After Show me, where the answer was to be rounded but came out even. */
  nothingToRound: 'There is nothing to round.',
  /** After Show me: what the beads give, and the rounded answer. */
  roundsTo: ({ worked, value }: { worked: string; value: string }): string => `${worked} rounds to ${value}.`,
  /** Asks whether to end the set early. */
  confirmHandIn: ({ count }: { count: string }): string => `Hand in now? Problems with no answer: ${count}.`,

  /** The summary’s title. */
  score: ({ correct, total }: { correct: string; total: string }): string => `${correct} of ${total} right`,
  /** The set was ended by the clock. */
  timeUp: 'Time is up.',
  /** The time that the pupil took, as in 2:30. */
  timeTaken: ({ time }: { time: string }): string => `Time taken: ${time}`,
  /** The pupil had this many times the usual time. */
  withExtraTime: ({ factor }: { factor: string }): string => `Extra time: × ${factor}`,
  /** The points for a graded paper. */
  points: ({ points }: { points: string }): string => `Points: ${points}`,
  /** The points reach the pass mark. */
  passed: 'Passed!',
  /** They do not. */
  notPassed: 'Not passed this time.',
  /** After the wrong ones were tried again. */
  retried: ({ correct, total }: { correct: string; total: string }): string =>
    `Tried again: ${correct} of ${total} right.`,
  /** The name of the chart of times. */
  chart: 'Seconds for each problem',
  /** In the results: the heading over each problem’s number. */
  columnNumber: 'No.',
  /** The heading over the problems. */
  columnProblem: 'Problem',
  /** The heading over the right answers. */
  columnAnswer: 'Right answer',
  /** The heading over the marks. */
  columnCorrect: 'Right',
  /** The heading over the times. */
  columnSeconds: 'Seconds',
  /** Heard at a wrong answer in the results. */
  wrong: 'Wrong',
  /** Stands before the number of one of a pupil’s attempts. */
  attempt: 'Attempt',
  /** The name of the best of them. */
  best: 'Best',
  /** In a spreadsheet: the heading over the ids of the rules that were missed. */
  columnMissed: 'Rules missed',
  /** Beside the drill’s title. */
  rowTitle: 'Title',
  /** Beside the text that its problems were made from. */
  rowSeed: 'Seed',
  /** Beside the time that it was started. */
  rowDate: 'Date',

  /** A form was submitted before the end. */
  unfinished: 'Finish the drill first.',
  /** The browser refuses to save. */
  storageBlocked: 'Answers cannot be saved in this browser.',
  /** Something else is saved under the key, and is left alone. */
  storageTaken:
    'Answers are not being saved, because “storage-key” holds something that this drill cannot read.',

  /** Read aloud before the first number. */
  callStart: 'Ready',
  /** One row of a sum, read aloud. */
  callRow: ({ number, minus, first, last }: Call): string =>
    `${minus ? 'minus ' : first ? '' : 'plus '}${number}${last ? ', equals' : ''}`,
  /** Read aloud before a number that is added, in a problem that is not a column sum. */
  callPlus: 'plus',
  /** The same, before one that is subtracted. */
  callMinus: 'minus',
  /** Before a multiplier. */
  callTimes: 'times',
  /** Before a divisor. */
  callDividedBy: 'divided by',
  /** Before the number whose square root is asked for. */
  callSquareRoot: 'the square root of',
  /** The same for a cube root. */
  callCubeRoot: 'the cube root of',
  /** The last line of a problem that is not a column sum, such as “times 4”, with what asks for the answer. */
  callEquals: ({ line }: { line: string }): string => `${line}, equals`,
  /** The decimal mark, read aloud. */
  callPoint: 'point',
  /** The same, in a region that writes a comma, as Spain does and Mexico does not. */
  callComma: 'comma',
  /** The digits from 0 to 9 as they are read after it, with spaces between them. */
  callDigits: 'zero one two three four five six seven eight nine',
};

export type DrillMessages = typeof drill;
