import { plural } from '../helpers.js';

/** The trainer. Tips are shown in hex too, so they do not count on a column holding ten. */
export const trainer = {
  /** The name of level 1. */
  levelSetNumber: 'Set a number',
  /** The name of level 2. */
  levelEarth: 'Earth beads',
  /** The name of level 3. */
  levelHeaven: 'Heaven beads',
  /** The name of level 4. */
  levelFives: 'Five-complements',
  /** The name of level 5. */
  levelTens: 'Ten-complements',
  /** The name of level 6. */
  levelMixed: 'Fives and tens',
  /** The name of level 7. */
  levelThreeDigits: 'Three digits',
  /** The name of level 8. */
  levelFiveDigits: 'Five digits',
  /** The name of level 9. */
  levelSevenDigits: 'Seven digits',
  /** The name of level 10. */
  levelProducts: 'Products',
  /** The name of level 11. */
  levelLongProducts: 'Long products',
  /** The name of level 12. */
  levelQuotients: 'Quotients',
  /** The name of level 13. */
  levelLongQuotients: 'Long quotients',
  /** The name of level 14. */
  levelSquareRoots: 'Square roots',
  /** The name of level 15. */
  levelCubeRoots: 'Cube roots',

  /** What to keep in mind from level 1 on. */
  tipSetNumber: 'Move beads to the beam. One from above is worth five, and one from below, one.',
  /** What to keep in mind from level 2 on. */
  tipEarth: 'Raise earth beads to add, and lower them to take away.',
  /** What to keep in mind from level 3 on. */
  tipHeaven: 'A heaven bead is five, so 7 is one heaven bead and two earth beads.',
  /** What to keep in mind from level 4 on. */
  tipFives: 'Out of earth beads? Use the five: to add 3, add 5 and take 2 away.',
  /** What to keep in mind from level 5 on. */
  tipTens: 'No room in a column? Carry 1 to the left, and take the difference away.',
  /** What to keep in mind from level 6 on. */
  tipMixed: 'Here a carry or a borrow also trades a heaven bead for earth beads.',
  /** What to keep in mind from level 7 on. */
  tipManyDigits: 'Work from the left, one digit at a time.',
  /** What to keep in mind from level 10 on. */
  tipProducts: 'Add the product of each pair of digits, from the left. Each takes two columns.',
  /** What to keep in mind from level 12 on. */
  tipQuotients: 'Estimate a digit, take its products away, and go on with what is left.',
  /** What to keep in mind from level 14 on. */
  tipSquareRoots: 'Take away the first digit’s square, halve the rest, and divide by that digit.',
  /** What to keep in mind from level 15 on. */
  tipCubeRoots: 'Take away the first digit’s cube, and divide by three times its square.',

  /** The name of the list of levels. */
  level: 'Level',
  /** The name of the bar that fills toward the next level. */
  progress: 'Progress',
  /** The button that puts the beads back. */
  reset: 'Reset',
  /** The same button, once a list is finished. */
  startAgain: 'Start again',
  /** The button that shows the next step. */
  hint: 'Hint',
  /** The button that goes to the calculator. */
  calculator: 'Calculator',
  /** The button that comes back from it. */
  exercises: 'Exercises',

  /** The answer is right. */
  right: 'Right!',
  /** The beads add up to the answer, but some still have to be exchanged. */
  rightTotal: 'That is the right total.',
  /** Names the column whose beads have to be exchanged. */
  nowCarry: ({ place }: { place: string }): string => `Now carry: look at the ${place}.`,
  /** Comes before the moves that undo a mistake. */
  moveBack: 'Not quite. Move these beads back.',
  /** A list has no more questions. */
  finished: 'Finished!',

  /** The browser refuses to save. */
  storageBlocked: 'Progress cannot be saved in this browser.',
  /** What was saved cannot be read. */
  storageDamaged: 'The saved progress is damaged, so nothing new is being saved.',
  /** What was saved is from a later release. */
  storageNewer: 'The saved progress is from a newer version, so nothing new is being saved.',
  /** The button that discards it, so that saving can go on. */
  replaceSaved: 'Replace it',

  /** One level in the list of levels, where there is little room. */
  levelOption: ({ level, name }: { level: string; name: string }): string => `${level} · ${name}`,
  /** A level has just been reached. */
  levelUp: ({ level, name }: { level: string; name: string }): string =>
    `You are at Level ${level} · ${name}`,
  /** The score. `count` is the same as a number, for choosing a plural. */
  points: ({ score, count }: { score: string; count: number }): string =>
    `${score} ${plural('en', count, { one: 'point', other: 'points' })}`,
  /** How far the pupil is through a list of questions. */
  question: ({ number, count }: { number: string; count: string }): string =>
    `Question ${number} of ${count}`,
  /** The answer is right, but there was a shorter way. */
  fewerMoves: ({ made, fewest }: { made: string; fewest: string }): string =>
    `You made ${made} moves. The rule needs only ${fewest}.`,
  /** How many of a finished list needed no help. */
  summary: ({ unassisted, count }: { unassisted: string; count: string }): string =>
    `${unassisted} of ${count} without help.`,
  /** The button that shows all the steps. */
  showSolution: 'Show me',
  /** The button that hands in what the beads show. */
  check: 'Check',
  /** The problem is one whose answer counts only when it is handed in. */
  pressCheck: 'When the beads show your answer, press Check.',
  /** What was handed in is wrong. */
  wrongTotal: 'That is not the answer yet.',
  /** Follows that. */
  tryAgain: 'Look at the beads again, or ask for a hint.',
  /** The calculator, before anything is typed. */
  calculatorTip: 'Move the beads, or type a calculation and watch it worked.',
  /** No entry of a teacher’s list can be asked. The reasons are shown under it. */
  noQuestions: 'There are no questions to ask.',
  /** The button that plays a worked example of the level’s rule. */
  seeExample: 'See an example',
  /** Says that the calculation on show is that example. */
  example: 'Example',
  /** The button that goes back to the pupil’s own question. */
  backToQuestion: 'My question',

  /** The button that opens the map of rules, and the map’s title. */
  myRules: 'My rules',
  /** A row of the map. A + or a − follows. Here, the beads for the digit are free. */
  familyDirect: 'Direct',
  /** Here a five is traded. */
  familyFive: 'Five',
  /** Here there is a carry or a borrow. */
  familyTen: 'Ten',
  /** The same row in hex. */
  familySixteen: 'Carry',
  /** Here there are both. */
  familyMixed: 'Mixed',
  /** In the map’s key: a rule that the pupil makes right. */
  ruleKnown: 'Known',
  /** A rule that was missed lately. */
  ruleWeak: 'To practise',
  /** A rule that has not come up. */
  ruleNew: 'Not met yet',
  /** How one rule has gone. */
  ruleRecord: ({ right, tries }: { right: string; tries: string }): string =>
    `Right: ${right} out of ${tries}.`,
  /** The button that starts a round on the weak rules. `count` is `number` again, for choosing a plural. */
  practiseWeak: ({ number, count }: { number: string; count: number }): string =>
    plural('en', count, { one: 'Practise my weak rule', other: `Practise my ${number} weak rules` }),
  /** In its place, when there are none. */
  noWeakRules: 'Nothing to practise now',
  /** The button that ends that round early. */
  endRound: 'Back to my level',

  /** The button that leaves a solution that was shown, for the next question. There is little room. */
  goOn: 'Go on',
  /** Why a right answer scored 0. */
  noPoints: 'No points this time, because you saw the solution.',
  /** The last sum of a round on the weak rules is answered. `summary` follows. */
  roundOver: 'Practice finished!',
  /** Asked when “Start again” is pressed. */
  askRestart: 'Start again? Your score will go back to zero.',
  /** The button that agrees. */
  confirmRestart: 'Yes, start again',
  /** The button that does not. */
  keepScore: 'Keep my score',
};

export type TrainerMessages = typeof trainer;
