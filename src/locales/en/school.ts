import { plural } from '../helpers.js';
import type { Counting } from './counting.js';

export type Count = { count: number } & Counting;

const handIns = (count: number): string =>
  `${count} ${plural('en', count, { one: 'hand-in', other: 'hand-ins' })}`;

/** The school. A hand-in is the message that holds a pupil's answers. A parameter that is text is already written out. */
export const school = {
  /** The school’s name, in its header. There is little room. */
  name: 'Abacus school',
  /** The button that goes to the first page. */
  home: 'To the first page',
  /** The button that goes back one page. */
  back: 'Back',
  /** The button under a name or a form. */
  goOn: 'Go on',
  /** In the header, until the pupil gives a name. It leads to the name, the language and the frame. */
  me: 'Me',
  /** The page with the free abacus. */
  abacus: 'Calculator',
  /** Under that, on the first page. */
  abacusIs: 'Type a sum, and watch the beads work it',
  /** The course. */
  learn: 'Learn',
  /** Under that. */
  learnIs: 'From the first bead, ten minutes a day',
  /** The trainer. */
  practise: 'Practise',
  /** Under that. */
  practiseIs: 'Levels, points and hints',
  /** The page where a pupil makes a drill. */
  drills: 'Drills',
  /** Under that. */
  drillsIs: 'Timed sums, flash and graded papers',
  /** Over the next two. */
  forTeachers: 'For teachers',
  /** The page with the form. */
  setHomework: 'Set homework',
  /** Under that. */
  setHomeworkIs: 'As a link, on paper or on a projector',
  /** The page with the hand-ins. */
  myClass: 'My class',
  /** Under that. */
  myClassIs: 'Who did it, and what was hard',
  /** Over a pupil’s list of homework. */
  myHomework: 'My homework',
  /** Beside one that is not finished. */
  toDo: 'To do',

  /** Over the names of the pupils who share the device. */
  whoIsThis: 'Who is this?',
  /** The name of the box for a name. */
  firstName: 'Your first name',
  /** The same, under the names that are known. */
  otherName: 'Someone else’s first name',
  /** The box was empty. */
  nameMissing: 'Type a first name.',
  /** The button that goes back to those names. */
  notMe: 'Someone else',
  /** Under the names. It opens a box in which to correct one. */
  nameIsWrong: 'My name is spelt wrong',
  /** The corrected name is that of another pupil on the device. */
  nameTaken: 'Someone else here has that name.',
  /** The button that shows the last finished attempt while another is under way, and the heading over its score. */
  lastResult: 'My last result',
  /** The name of the list of languages. */
  language: 'Language',
  /** The name of the list of frames. */
  frame: 'Abacus',
  /** The Chinese frame. Its numbers of beads follow, as they do for the next three. */
  suanpan: 'Suanpan',
  /** The Japanese frame. */
  soroban: 'Soroban',
  /** The one with five beads below. */
  oldSoroban: 'Old soroban',
  /** The one with three above. */
  largeSuanpan: 'Large suanpan',
  /** A heading, and the start of a file’s name. */
  progress: 'Progress',
  /** Under it. */
  progressIsHere:
    'It is kept in this browser alone. Save it to a file to keep it safe, or to move it to another device.',
  /** The button that saves it. */
  saveProgress: 'Save to a file',
  /** The button that opens such a file. */
  restoreProgress: 'Restore from a file',
  /** That has worked. */
  progressRestored: ({ name }: { name: string }): string => `Restored: ${name}`,
  /** The file is something else. */
  notProgress: 'This file holds no saved progress.',
  /** The browser would not read or write. */
  storageRefused: 'This browser’s storage is blocked or full.',
  /** What deleting a pupil from a shared device does. */
  deleteProfileWarning: 'This deletes their progress and homework from this browser.',
  /** The second button of anything that deletes. */
  confirmDelete: 'Yes, delete',

  /** Over a homework’s title, and the heading of a column. */
  homework: 'Homework',
  /** The button that opens the phone’s share sheet. */
  send: 'Send to my teacher',
  /** The button that copies the hand-in. */
  copy: 'Copy for my teacher',
  /** The button that saves it. */
  saveFile: 'Save as a file',
  /** Under those buttons. */
  teacherAlone: 'Send it to your teacher alone, and not to a group.',
  /** It is on the clipboard. It has not been sent. */
  handInCopied: 'Copied. Now paste it into a message to your teacher.',
  /** It is in a file. It has not been sent. */
  handInSaved: 'Now send the file to your teacher.',
  /** The share sheet failed. */
  cannotShare: 'That did not work. Copy it, or save it as a file.',
  /** The clipboard failed. */
  cannotCopy: 'This browser would not copy.',
  /** A link has no homework in it. */
  codeMissing: 'There is no homework in this link.',
  /** A link or a file is not whole. */
  codeDamaged: 'This link or file has been cut short or changed. Ask for it again.',
  /** It is from a later release. */
  codeNewer: 'This is from a newer version. Close this page, and open it again while you are online.',
  /** It is past a limit. */
  codeTooLong: 'This is too large to open.',

  /** The form: the name of the box for the title. */
  heading: 'Title',
  /** Over the kinds of problem. */
  what: 'What',
  /** One of them: a graded paper. */
  aGrade: 'A grade',
  /** Another. */
  myOwnList: 'My own list',
  /** The name of the box for that list. */
  pasteList: 'Type or paste your problems',
  /** The button that opens one. */
  openFile: 'Open a file',
  /** A tick box. Keep the comma. */
  decimalComma: '1,5 means one and a half',
  /** Over the families of rules. */
  rules: 'Rules',
  /** Sums with no complements. */
  rulesDirect: 'Direct',
  /** Sums with any. */
  rulesAll: 'Mixed',
  /** Sums on the rules that the class missed most. */
  rulesHardest: 'The hardest',
  /** How many problems. */
  count: 'Problems',
  /** How many numbers in a sum. */
  rows: 'Rows',
  /** How many digits in each. */
  digits: 'Digits',
  /** Of a multiplier. */
  timesDigits: '× digits',
  /** Of a quotient. */
  answerDigits: 'Digits in the answer',
  /** Of a divisor. */
  divisorDigits: '÷ digits',
  /** Over the ways of asking. */
  how: 'How',
  /** Answered on the beads on the screen. */
  howBeads: 'On the beads',
  /** Worked in the head or on a real abacus, and typed. */
  howKeypad: 'Typed',
  /** Beads to read, which stay on show. */
  howShown: 'Shown',
  /** One row at a time. */
  howFlash: 'Flashed',
  /** By the device’s voice. */
  howSpeak: 'Read aloud',
  /** Opens the rest of the form. */
  more: 'More: a test, a time limit, decimals',
  /** The name of a list. */
  timeLimit: 'Time limit',
  /** One choice in it. */
  minutes: ({ count }: Count): string =>
    `${count} ${plural('en', count, { one: 'minute', other: 'minutes' })}`,
  /** No time limit, or no rounding. */
  none: 'None',
  /** How many digits after the point. */
  decimals: 'Decimal places',
  /** The name of a list. */
  rounding: 'Rounding',
  /** Each pupil keeps their own frame or language. */
  pupilsOwn: 'Each pupil’s own',
  /** A tick box. */
  isTest: 'A test: no marks until the end',
  /** A tick box. */
  negative: 'Answers may be below zero',
  /** Over the problems that the form gives. */
  preview: 'What they will get',
  /** The button that draws them again. */
  otherNumbers: 'Other numbers',
  /** The form gives none. The reason follows, in English. */
  cannotMake: 'No problems can be made with these choices. Try other rules, rows or digits.',
  /** The form asks for more decimal places than digits. */
  tooFewDigits: ({ count }: Count): string =>
    `The digits include the decimal places. Choose ${count} digits or more, or fewer decimal places.`,
  /** The teacher’s list gives none. */
  listEmpty: 'There are no problems yet. Write one on each line.',
  /** It gives too many. */
  listTooLong: ({ count }: Count): string => `A homework holds at most ${count} problems. Shorten the list.`,
  /** It cannot be used for another reason, which may follow in English. */
  cannotUseList: 'This list cannot be made into a homework. Try a shorter or plainer one.',
  /** Over a list’s problems. Each that is left out is shown among them. */
  someLeftOut: ({ count }: Count): string =>
    `${count} ${plural('en', count, { one: 'entry is', other: 'entries are' })} left out. See why below.`,
  /** Under that. “More” is the first word of `more`. */
  seeMore: 'Under “More”, you can round the answers or allow them below zero.',
  /** An entry of a list is left out. `control` is `negative`. */
  needsNegative: ({ line, text, control }: { line: string; text: string; control: string }): string =>
    `Line ${line}, “${text}”, is left out. To allow it, tick “${control}”.`,
  /** An entry of a list is left out. `control` is `rounding`. */
  needsRounding: ({ line, text, control }: { line: string; text: string; control: string }): string =>
    `Line ${line}, “${text}”, is left out. The answer is not exact. To allow it, choose a “${control}”.`,
  /** Over a problem of a list: the line that it was read from. */
  lineNumber: ({ line }: { line: string }): string => `Line ${line}`,
  /** Only where the language has a decimal comma. The last words are those of `decimalComma`. */
  doubtfulMark: ({ number }: { number: string }): string =>
    `Check “${number}”. If your list has decimal commas, tick “1,5 means one and a half”.`,
  /** A list was to be read aloud. */
  cannotSpeak: 'Brackets cannot be read aloud, so these problems will be shown instead.',
  /** A list’s file is in another encoding, or is no text. */
  notUtf8: 'This file is not UTF-8 text. Save it as “CSV UTF-8”, or copy the problems and paste them here.',
  /** The button that copies a homework’s link. */
  copyLink: 'Copy the link',
  /** That has worked. */
  linkCopied: 'The link is copied. Paste it into a message to your class.',
  /** The name of the picture. */
  qrCode: 'QR code of the homework’s link',
  /** In its place. */
  tooLongForQr: 'This homework is too long for a QR code.',
  /** A button. */
  print: 'Print',
  /** A tick box beside it. */
  withKey: 'With the answers, on a page of their own',
  /** The button that shows it to a class. */
  project: 'Project',
  /** The button that opens it with nothing to hand in. */
  tryIt: 'Try it as a pupil',
  /** The button that copies its HTML. */
  copyTag: 'Copy the tag for my own page',
  /** That has worked. */
  tagCopied: 'The tag is copied. Your page needs the suan-pan script too.',
  /** The school is open from a file, or on a private address. */
  noAddress:
    'This page has no address that pupils can reach from home, so a link will not open for them. Send the homework as a file.',
  /** The button that does so. */
  saveAsPage: 'Save as one HTML file',
  /** That is not possible on this page. */
  cannotMakePage: 'This page cannot be saved as a file. Ask whoever made it to give the school an address.',

  /** A hand-in was opened where there is no class. */
  forTeacherOnly:
    'This link is for a teacher. If that is not you, close this page: nothing has been opened or kept.',
  /** Before a class is set up. */
  aboutClass: 'Your class is kept in this browser alone, and nothing is sent anywhere.',
  /** The name of the box for them. */
  pupilNames: 'First names, one on each line. You can leave this empty.',
  /** A button. */
  setUpClass: 'I am the teacher: set up my class',
  /** A button. */
  restoreClass: 'Restore from a backup',
  /** Over that button, in a class that is set up. */
  aboutRestoring: 'This adds whatever the backup has and your class lacks. It deletes nothing.',
  /** The file is something else. */
  notBackup: 'This file is not a backup of a class.',
  /** Hand-ins or a backup were read, but the browser would not keep them. */
  notSaved:
    'Not saved: this browser’s storage is full or blocked. Back up before you close this page, then delete some old homework.',
  /** Before what is wrong with one file of several. */
  inFile: ({ name }: { name: string }): string => `${name}:`,
  /** That has worked. */
  classRestored: 'The backup is restored.',
  /** In the box for hand-ins. */
  pasteHandIns: 'Paste the pupils’ messages here, or drop their files',
  /** The button beside it. */
  openFiles: 'Open files',
  /** What a paste held. */
  addedHandIns: ({ count }: Count): string => `${handIns(count)} added.`,
  /** And of those that the class had. */
  knownHandIns: ({ count }: Count): string => `${handIns(count)} already here.`,
  /** And of those that were not whole. */
  damagedHandIns: ({ count }: Count): string =>
    `${handIns(count)} could not be read. Ask for a file instead.`,
  /** It held none. */
  noHandIns: 'There is no hand-in in that.',
  /** The class has no homework yet. */
  noWeeks: 'No homework has been set or handed in yet.',
  /** How many pupils have handed one in. */
  howManyIn: ({ done, count }: { done: string; count: string }): string => `${done} of ${count} in`,
  /** Beside a pupil who has not. */
  notYet: 'Not yet',
  /** The heading of a column. */
  pupil: 'Pupil',
  /** The heading over the times taken. */
  time: 'Time',
  /** Under the marks of a second or later try. */
  attemptNumber: ({ attempt }: { attempt: string }): string => `Attempt ${attempt}`,
  /** Whose marks those are, for the `name` of `wrongAnswer`. */
  atAttempt: ({ name, attempt }: { name: string; attempt: string }): string => `${name}, attempt ${attempt}`,
  /** In place of the name, beside a hand-in that came before the latest. */
  earlier: 'Earlier',
  /** Under the marks, and the heading of a column. */
  timedOut: 'Time ran out',
  /** The heading of a column: how many times the usual time a pupil had. */
  timeFactor: 'Extra time (1 = none, 2 = double)',
  /** The heading of a column: the date and time at which an attempt began. */
  started: 'Started',
  /** Over the rules that most pupils missed. */
  hardest: 'Hardest this time',
  /** How many missed one. */
  pupilCount: ({ count }: Count): string =>
    `${count} ${plural('en', count, { one: 'pupil', other: 'pupils' })}`,
  /** The button under them. */
  setOnThese: 'Set homework on these',
  /** The heading over a wrong answer’s replay. On a pupil’s page, `name` is the homework’s. */
  wrongAnswer: ({ name, number }: { name: string; number: string }): string => `${name}, problem ${number}`,
  /** The name of the button that opens it. `which` is that heading. */
  seeWrongAnswer: ({ which }: { which: string }): string => `${which}: wrong. See why`,
  /** The same, for a problem that was left. */
  seeNoAnswer: ({ which }: { which: string }): string => `${which}: no answer. See it`,
  /** In the replay. */
  theyGave: ({ value }: { value: string }): string => `The pupil gave ${value}.`,
  /** The same, for a problem that was left. */
  noAnswer: 'The pupil gave no answer.',
  /** The same, where the time limit ended the homework. */
  noAnswerInTime: 'The pupil had given no answer when time ran out.',
  /** Where the replay stops. */
  wentWrongAt: ({ row }: { row: string }): string => `It went wrong at row ${row}.`,
  /** After that: the totals before and after that row, and the right one. */
  rowMade: ({ before, after, due }: { before: string; after: string; due: string }): string =>
    `The beads went from ${before} to ${after}, instead of ${due}.`,
  /** While the replay stands at the end of that row. */
  arrowsMend: 'The arrows show what would put it right.',
  /** Before a formula. */
  missedRule: 'Missed:',
  /** There is no replay. */
  noMoves: 'The hand-in holds no moves for this one.',
  /** Under a name that has come from two devices. */
  maybeTwo: 'One pupil, or two?',
  /** On a pupil’s page, over the buttons that part two pupils or undo a join. */
  mayBeAnothers: 'Is this really two pupils?',
  /** A button. */
  samePupil: 'It is one pupil',
  /** A button for each other name. */
  otherPupil: ({ name }: { name: string }): string => `${name} is another pupil`,
  /** A button for each other device, with its last hand-in. */
  keepApart: ({ name, date }: { name: string; date: string }): string =>
    `${name} of ${date} is another pupil`,
  /** The name of a box. */
  pupilName: 'Name',
  /** The button beside it. */
  rename: 'Rename',
  /** The name of a list of the other pupils. */
  sameAs: 'The same pupil as',
  /** The button beside it. */
  join: 'Join',
  /** Under a name that is like another, and before any join. */
  maybeSame: ({ name }: { name: string }): string => `The same pupil as ${name}?`,
  /** An answer to that. The other name still finds the pupil. */
  joinAs: ({ name }: { name: string }): string => `Yes, join them as ${name}`,
  /** That has worked. */
  joined: 'They are one pupil now.',
  /** The name of the box under the next. */
  moreNames: 'First names, one on each line',
  /** A button. */
  addPupils: 'Add pupils',
  /** That has worked. */
  addedPupils: ({ names }: { names: string }): string => `Added: ${names}.`,
  /** The names that were not added. */
  knownPupils: ({ names }: { names: string }): string =>
    `Already in the class: ${names}. For another pupil of that name, add an initial.`,
  /** The button that saves the class for a spreadsheet. */
  saveCsv: 'Save as CSV',
  /** The button that saves all of it. */
  backUp: 'Back up',
  /** The browser has been given the file. */
  keepBackup: 'Keep the backup file somewhere safe. It restores the class in any browser.',
  /** When it is time to. */
  askBackup: 'A browser may erase what it keeps. Save a backup now.',
  /** A button. */
  deleteHandIn: 'Delete',
  /** What that does. */
  deleteHandInWarning: 'This deletes this one hand-in.',
  /** A button. */
  deletePupil: 'Delete this pupil',
  /** What that does. */
  deletePupilWarning: 'This deletes the pupil and all their hand-ins.',
  /** A button. */
  deleteWeek: 'Delete this homework',
  /** What that does. */
  deleteWeekWarning: 'This deletes the homework and all its hand-ins.',
  /** A button. */
  deleteClass: 'Delete the class',
  /** What that does. */
  deleteClassWarning: 'This deletes every pupil, homework and hand-in of the class from this browser.',
};

export type SchoolMessages = typeof school;
