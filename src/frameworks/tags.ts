// Generated from the JSDoc in src/elements by `npm run manifest`. Edit it there.
import type { SuanPanDrill, DrillResult, DrillOutcome } from '../drill.js';
import type { AbacusBead, AbacusColumn, BeadMove, SuanPan, SuanPanChange } from '../index.js';
import type { SuanPanSteps } from '../steps.js';
import type { SuanPanTrainer, Problem } from '../trainer.js';
import type { SuanPanTutor } from '../tutor.js';
import type { SuanPanWorksheet } from '../worksheet.js';

export interface Tags {
  'suan-pan-drill': {
    element: SuanPanDrill;
    attributes: {
      /** What to ask. `set` gives numbers to put on the beads or to draw, and `read` shows beads to read. */
      kind: SuanPanDrill['kind'];
      /** How many problems, from 1 to 1,000. */
      count: SuanPanDrill['count'];
      /** The numbers in each sum, from 2 to 100. */
      rows: SuanPanDrill['rows'];
      /** From 1 to 15, or a range such as `2-4`. `3x2` gives the two factors, or the quotient and the divisor. */
      digits: SuanPanDrill['digits'];
      /** How many rows of a sum are subtracted. Without it, about a third. */
      minus: SuanPanDrill['minus'];
      /** The rules that sums may need: some of `earth heaven five ten mixed`, or ids such as `add-five-3`. Without it, any. */
      rules: SuanPanDrill['rules'];
      /** A whole paper with its pass mark, from `kyu-10` to `kyu-1` or `flash-10` to `flash-1`. It is refused beside any of the above. */
      grade: SuanPanDrill['grade'];
      /** Any text. The same attributes and seed give the same problems, in a drill or on a worksheet. Without one, each set differs. */
      seed: SuanPanDrill['seed'];
      /** Your own questions, in place of those that the attributes above make: `36 + 75; 12 × 4; 804`. */
      problems: SuanPanDrill['problems'];
      /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
      'decimal-comma': SuanPanDrill['decimalComma'];
      /** The name that a form submits the `detail` of `drill-complete` under, as JSON. The form is invalid until then. */
      name: SuanPanDrill['name'];
      /** `column` lays a problem out as on paper, `flash` shows one row at a time, and `speak` reads it aloud. The default is `column`, and for a flash grade, `flash`. */
      present: SuanPanDrill['present'];
      /** Milliseconds for each flashed row, from 100 to 60,000, or the pause after each spoken one. The default is 1000, or a flash grade's. */
      interval: SuanPanDrill['interval'];
      /** `beads`, or `keypad` for mental work and for a real abacus on the desk. The default is `beads`, and for a flash grade, `keypad`. `read` always uses the keypad. */
      'answer-by': SuanPanDrill['answerBy'];
      /** No marks or help until the end. In `column`, the pupil may skip a problem and come back. */
      test: SuanPanDrill['test'];
      /** Seconds for the whole set, up to a day. There is no limit with 0, or by default, unless a kyu grade sets one. */
      'time-limit': SuanPanDrill['timeLimit'];
      /** From 1 to 10: multiplies the time limit and the interval. The pupil can change it before starting, and the result states it. */
      'time-factor': SuanPanDrill['timeFactor'];
      /** How products are laid out on the beads and shown: `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
      multiplication: SuanPanDrill['multiplication'];
      /** The same for quotients: `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
      division: SuanPanDrill['division'];
      /** The key in `localStorage` to keep answers and the clock under, so that a reload loses nothing. */
      'storage-key': SuanPanDrill['storageKey'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanDrill['columns'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanDrill['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanDrill['frame'];
      /** Makes the beads clack. */
      sound: SuanPanDrill['sound'];
      /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
      'show-value': SuanPanDrill['showValue'];
      /** Shows each column's digit. */
      'show-digits': SuanPanDrill['showDigits'];
      /** Shows each column's place. */
      'show-places': SuanPanDrill['showPlaces'];
      /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPanDrill['fit'];
      /** Colours beads by place, as on `<suan-pan>`. */
      'place-colors': SuanPanDrill['placeColors'];
    };
    properties: {
      /** What to ask. `set` gives numbers to put on the beads or to draw, and `read` shows beads to read. */
      kind: SuanPanDrill['kind'];
      /** How many problems, from 1 to 1,000. */
      count: SuanPanDrill['count'];
      /** The numbers in each sum, from 2 to 100. */
      rows: SuanPanDrill['rows'];
      /** From 1 to 15, or a range such as `2-4`. `3x2` gives the two factors, or the quotient and the divisor. */
      digits: SuanPanDrill['digits'];
      /** How many rows of a sum are subtracted. Without it, about a third. */
      minus: SuanPanDrill['minus'];
      /** The rules that sums may need: some of `earth heaven five ten mixed`, or ids such as `add-five-3`. Without it, any. */
      rules: SuanPanDrill['rules'];
      /** A whole paper with its pass mark, from `kyu-10` to `kyu-1` or `flash-10` to `flash-1`. It is refused beside any of the above. */
      grade: SuanPanDrill['grade'];
      /** Any text. The same attributes and seed give the same problems, in a drill or on a worksheet. Without one, each set differs. */
      seed: SuanPanDrill['seed'];
      /** Your own questions, in place of those that the attributes above make: `36 + 75; 12 × 4; 804`. */
      problems: SuanPanDrill['problems'];
      /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
      decimalComma: SuanPanDrill['decimalComma'];
      /** `column` lays a problem out as on paper, `flash` shows one row at a time, and `speak` reads it aloud. The default is `column`, and for a flash grade, `flash`. */
      present: SuanPanDrill['present'];
      /** Milliseconds for each flashed row, from 100 to 60,000, or the pause after each spoken one. The default is 1000, or a flash grade's. */
      interval: SuanPanDrill['interval'];
      /** `beads`, or `keypad` for mental work and for a real abacus on the desk. The default is `beads`, and for a flash grade, `keypad`. `read` always uses the keypad. */
      answerBy: SuanPanDrill['answerBy'];
      /** No marks or help until the end. In `column`, the pupil may skip a problem and come back. */
      test: SuanPanDrill['test'];
      /** Seconds for the whole set, up to a day. There is no limit with 0, or by default, unless a kyu grade sets one. */
      timeLimit: SuanPanDrill['timeLimit'];
      /** From 1 to 10: multiplies the time limit and the interval. The pupil can change it before starting, and the result states it. */
      timeFactor: SuanPanDrill['timeFactor'];
      /** How products are laid out on the beads and shown: `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
      multiplication: SuanPanDrill['multiplication'];
      /** The same for quotients: `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
      division: SuanPanDrill['division'];
      /** The key in `localStorage` to keep answers and the clock under, so that a reload loses nothing. */
      storageKey: SuanPanDrill['storageKey'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanDrill['columns'];
      /** The name that a form submits the `detail` of `drill-complete` under, as JSON. The form is invalid until then. */
      name: SuanPanDrill['name'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanDrill['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanDrill['frame'];
      /** Makes the beads clack. */
      sound: SuanPanDrill['sound'];
      /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
      showValue: SuanPanDrill['showValue'];
      /** Shows each column's digit. */
      showDigits: SuanPanDrill['showDigits'];
      /** Shows each column's place. */
      showPlaces: SuanPanDrill['showPlaces'];
      /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPanDrill['fit'];
      /** Colours beads by place, as on `<suan-pan>`. */
      placeColors: SuanPanDrill['placeColors'];
    };
    events: {
      /** A problem was answered or given up: `{ problem, given, correct, ms }`. `given` is decimal text, or `''` for none. Bubbles. */
      'drill-answer': CustomEvent<DrillResult>;
      /** The set is over: `{ results, correct, total, ms, timeFactor, passed }`, with `passed` only for a grade. Bubbles. */
      'drill-complete': CustomEvent<DrillOutcome>;
    };
  };
  'abacus-bead': {
    element: AbacusBead;
    attributes: {
      /** The rack that the bead is in. */
      rack: 'heaven' | 'earth';
      /** Present while the bead counts. */
      counted: boolean;
    };
    properties: Record<never, never>;
    events: Record<never, never>;
  };
  'abacus-column': {
    element: AbacusColumn;
    attributes: {
      /** Ignores the pointer, and lets a touch scroll the page. */
      disabled: AbacusColumn['disabled'];
      /** Heaven beads counted. On a 2/5 frame, 3 is the suspended bead. */
      heaven: AbacusColumn['heaven'];
      /** Earth beads counted. */
      earth: AbacusColumn['earth'];
      /** The heaven and earth beads that it has. */
      frame: AbacusColumn['frame'];
    };
    properties: {
      /** Heaven beads counted. On a 2/5 frame, 3 is the suspended bead. */
      heaven: AbacusColumn['heaven'];
      /** Earth beads counted. */
      earth: AbacusColumn['earth'];
      /** The heaven and earth beads that it has. */
      frame: AbacusColumn['frame'];
      /** Ignores the pointer, and lets a touch scroll the page. */
      disabled: AbacusColumn['disabled'];
    };
    events: {
      /** A finger moved a rack. `detail` is `{ rack, from, to }`. Bubbles. */
      'bead-move': CustomEvent<BeadMove>;
    };
  };
  'suan-pan': {
    element: SuanPan;
    attributes: {
      /** The number, as decimal text whatever the base. It takes a string, number or bigint, and does not reflect. */
      value: SuanPan['value'];
      /** `decimal` or `hex`. It also takes `10`, `16` and `hexadecimal`. */
      base: SuanPan['base'];
      /** How many columns there are, from 1 to 100. */
      columns: SuanPan['columns'];
      /** How many of the columns are right of the unit column. */
      decimals: SuanPan['decimals'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPan['frame'];
      /** Shows the total, in the frame's base. */
      'show-value': SuanPan['showValue'];
      /** Shows each column's digit. */
      'show-digits': SuanPan['showDigits'];
      /** Shows each column's place. */
      'show-places': SuanPan['showPlaces'];
      /** Makes the frame a handle that moves the abacus around the page, by pointer or arrow keys. */
      movable: SuanPan['movable'];
      /** Makes the beads clack. */
      sound: SuanPan['sound'];
      /** `contain` gives the largest size that fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPan['fit'];
      /** Colours beads by place: green, blue and red, or a list of colours from the unit column leftward. They repeat. */
      'place-colors': SuanPan['placeColors'];
      /** The only places that the user can change, such as `0 1` for the ones and the tens. Without it, all. */
      'active-places': SuanPan['activePlaces'];
      /** The accessible name, where no `<label>` gives one. By default it is "Abacus" in the page's language. */
      label: SuanPan['label'];
      /** The name that the value is submitted under. */
      name: SuanPan['name'];
      /** Dims the abacus, ignores the user, and leaves the value out of the form. */
      disabled: SuanPan['disabled'];
      /** Makes the abacus a picture of its number. The value is still submitted. */
      readonly: SuanPan['readOnly'];
      /** Keeps the form from being submitted while the value is zero. */
      required: SuanPan['required'];
    };
    properties: {
      /** `decimal` or `hex`. It also takes `10`, `16` and `hexadecimal`. */
      base: SuanPan['base'];
      /** How many columns there are, from 1 to 100. */
      columns: SuanPan['columns'];
      /** How many of the columns are right of the unit column. */
      decimals: SuanPan['decimals'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPan['frame'];
      /** Shows the total, in the frame's base. */
      showValue: SuanPan['showValue'];
      /** Shows each column's digit. */
      showDigits: SuanPan['showDigits'];
      /** Shows each column's place. */
      showPlaces: SuanPan['showPlaces'];
      /** Makes the frame a handle that moves the abacus around the page, by pointer or arrow keys. */
      movable: SuanPan['movable'];
      /** Makes the beads clack. */
      sound: SuanPan['sound'];
      /** `contain` gives the largest size that fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPan['fit'];
      /** Colours beads by place: green, blue and red, or a list of colours from the unit column leftward. They repeat. */
      placeColors: SuanPan['placeColors'];
      /** The only places that the user can change, such as `0 1` for the ones and the tens. Without it, all. */
      activePlaces: SuanPan['activePlaces'];
      /** The accessible name, where no `<label>` gives one. By default it is "Abacus" in the page's language. */
      label: SuanPan['label'];
      /** The number, as decimal text whatever the base. It takes a string, number or bigint, and does not reflect. */
      value: SuanPan['value'];
      /** The value as a number, which is rounded past 2^53. */
      valueAsNumber: SuanPan['valueAsNumber'];
      /** The `value` attribute, which a form reset goes back to. */
      defaultValue: SuanPan['defaultValue'];
      /** The number in the frame's base, such as `'FF'`. Empty for a fraction that never ends in hex. */
      digits: SuanPan['digits'];
      /** The arrangement: `{ heaven, earth }` for each column, left to right. A shorter list is aligned right. */
      beads: SuanPan['beads'];
      /** Things to point out in a lesson: `{ column }` lights a column, and a move also shows its beads and direction. */
      highlight: SuanPan['highlight'];
      /** The name that the value is submitted under. */
      name: SuanPan['name'];
      /** Dims the abacus, ignores the user, and leaves the value out of the form. */
      disabled: SuanPan['disabled'];
      /** Makes the abacus a picture of its number. The value is still submitted. */
      readOnly: SuanPan['readOnly'];
      /** Keeps the form from being submitted while the value is zero. */
      required: SuanPan['required'];
      /** The form that owns it. Assigning an id sets the `form` attribute. */
      form: SuanPan['form'];
    };
    events: {
      /** The user finished a gesture or key press that changed the beads or the value. `detail` is `{ value, previousValue, moves }`. Bubbles, and is composed. */
      input: CustomEvent<SuanPanChange>;
      /** Follows each `input`, with the same `detail`. Bubbles. */
      change: CustomEvent<SuanPanChange>;
    };
  };
  'suan-pan-steps': {
    element: SuanPanSteps;
    attributes: {
      /** What to work, such as `47 + 38`, with numbers in the base. It may take at most 500 steps. */
      expression: SuanPanSteps['expression'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanSteps['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanSteps['frame'];
      /** `modern`, or `traditional` to multiply by 留头乘 and divide by 归除, in decimal on a 2/5 or 3/5 frame. */
      method: SuanPanSteps['method'];
      /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. By default, as `method` says. */
      multiplication: SuanPanSteps['multiplication'];
      /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. By default, as `method` says. */
      division: SuanPanSteps['division'];
      /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
      fingers: SuanPanSteps['fingers'];
      /** The places after which a quotient or a root is cut. */
      decimals: SuanPanSteps['decimals'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanSteps['columns'];
      /** `wood`, or `line` for black on white. */
      look: SuanPanSteps['look'];
      /** Shows each column's digit. */
      'show-digits': SuanPanSteps['showDigits'];
      /** Shows each column's place. */
      'show-places': SuanPanSteps['showPlaces'];
      /** Colours beads by place, as on `<suan-pan>`. */
      'place-colors': SuanPanSteps['placeColors'];
    };
    properties: {
      /** What to work, such as `47 + 38`, with numbers in the base. It may take at most 500 steps. */
      expression: SuanPanSteps['expression'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanSteps['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanSteps['frame'];
      /** `modern`, or `traditional` to multiply by 留头乘 and divide by 归除, in decimal on a 2/5 or 3/5 frame. */
      method: SuanPanSteps['method'];
      /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. By default, as `method` says. */
      multiplication: SuanPanSteps['multiplication'];
      /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. By default, as `method` says. */
      division: SuanPanSteps['division'];
      /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
      fingers: SuanPanSteps['fingers'];
      /** The places after which a quotient or a root is cut. */
      decimals: SuanPanSteps['decimals'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanSteps['columns'];
      /** `wood`, or `line` for black on white. */
      look: SuanPanSteps['look'];
      /** Shows each column's digit. */
      showDigits: SuanPanSteps['showDigits'];
      /** Shows each column's place. */
      showPlaces: SuanPanSteps['showPlaces'];
      /** Colours beads by place, as on `<suan-pan>`. */
      placeColors: SuanPanSteps['placeColors'];
    };
    events: Record<never, never>;
  };
  'suan-pan-trainer': {
    element: SuanPanTrainer;
    attributes: {
      /** `calculator` or `exercise`. With `problems`, the default is `exercise`. */
      mode: SuanPanTrainer['mode'];
      /** From 1 to 15. The property follows the pupil. */
      level: SuanPanTrainer['level'];
      /** Any text. The same seed and level give the same problems; with none, each visit differs. */
      seed: SuanPanTrainer['seed'];
      /** The page's own questions, separated by semicolons or lines: `804; 36 + 75`. */
      problems: SuanPanTrainer['problems'];
      /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
      'decimal-comma': SuanPanTrainer['decimalComma'];
      /** The key in `localStorage` to keep progress under. Saved progress wins over `mode` and `level` at first. */
      'storage-key': SuanPanTrainer['storageKey'];
      /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
      multiplication: SuanPanTrainer['multiplication'];
      /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
      division: SuanPanTrainer['division'];
      /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
      fingers: SuanPanTrainer['fingers'];
      /** The controls to offer, of `level reset hint solution check mode rules`. Without it, all; empty, none. */
      controls: SuanPanTrainer['controls'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanTrainer['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanTrainer['frame'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanTrainer['columns'];
      /** Makes the beads clack. */
      sound: SuanPanTrainer['sound'];
      /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
      'show-value': SuanPanTrainer['showValue'];
      /** Shows each column's digit. */
      'show-digits': SuanPanTrainer['showDigits'];
      /** Shows each column's place. */
      'show-places': SuanPanTrainer['showPlaces'];
      /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPanTrainer['fit'];
      /** Colours beads by place, as on `<suan-pan>`. */
      'place-colors': SuanPanTrainer['placeColors'];
    };
    properties: {
      /** `calculator` or `exercise`. With `problems`, the default is `exercise`. */
      mode: SuanPanTrainer['mode'];
      /** From 1 to 15. The property follows the pupil. */
      level: SuanPanTrainer['level'];
      /** Any text. The same seed and level give the same problems; with none, each visit differs. */
      seed: SuanPanTrainer['seed'];
      /** The page's own questions, separated by semicolons or lines: `804; 36 + 75`. */
      problems: SuanPanTrainer['problems'];
      /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
      decimalComma: SuanPanTrainer['decimalComma'];
      /** The key in `localStorage` to keep progress under. Saved progress wins over `mode` and `level` at first. */
      storageKey: SuanPanTrainer['storageKey'];
      /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
      multiplication: SuanPanTrainer['multiplication'];
      /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
      division: SuanPanTrainer['division'];
      /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
      fingers: SuanPanTrainer['fingers'];
      /** The controls to offer, of `level reset hint solution check mode rules`. Without it, all; empty, none. */
      controls: SuanPanTrainer['controls'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanTrainer['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanTrainer['frame'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanTrainer['columns'];
      /** Makes the beads clack. */
      sound: SuanPanTrainer['sound'];
      /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
      showValue: SuanPanTrainer['showValue'];
      /** Shows each column's digit. */
      showDigits: SuanPanTrainer['showDigits'];
      /** Shows each column's place. */
      showPlaces: SuanPanTrainer['showPlaces'];
      /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPanTrainer['fit'];
      /** Colours beads by place, as on `<suan-pan>`. */
      placeColors: SuanPanTrainer['placeColors'];
    };
    events: {
      /** A problem was answered, or its solution shown. `score` is the new total, `ms` the time taken, and `missed` the ids of the rules that the pupil got wrong or was shown. Bubbles. */
      'trainer-answer': CustomEvent<{
        problem: Problem;
        assisted: boolean;
        score: number;
        ms: number;
        missed: string[];
      }>;
      /** The pupil rose to a level, or picked one. Bubbles. */
      'trainer-level': CustomEvent<{ level: number }>;
      /** The last of `problems` was answered. Bubbles. */
      'trainer-complete': CustomEvent<{ score: number }>;
    };
  };
  'suan-pan-tutor': {
    element: SuanPanTutor;
    attributes: {
      /** What to work, such as `36 + 75` or `√961`, with numbers in the base. A new one starts at step 0. */
      expression: SuanPanTutor['expression'];
      /** `modern`, or `traditional` to multiply by 留头乘 and divide by 归除, in decimal on a 2/5 or 3/5 frame. */
      method: SuanPanTutor['method'];
      /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. By default, as `method` says. */
      multiplication: SuanPanTutor['multiplication'];
      /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. By default, as `method` says. */
      division: SuanPanTutor['division'];
      /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
      fingers: SuanPanTutor['fingers'];
      /** The places after which a quotient or a root is cut. */
      decimals: SuanPanTutor['decimals'];
      /** A multiplier: 2 plays twice as fast. */
      speed: SuanPanTutor['speed'];
      /** Plays each new expression without being asked. */
      autoplay: SuanPanTutor['autoplay'];
      /** Adds a field to type an expression in. */
      editable: SuanPanTutor['editable'];
      /** Waits for the learner to make every move. */
      practice: SuanPanTutor['practice'];
      /** The controls to offer, of `back play next speed scrubber`. Without it, all; empty, none. */
      controls: SuanPanTutor['controls'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanTutor['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanTutor['frame'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanTutor['columns'];
      /** Makes the beads clack. */
      sound: SuanPanTutor['sound'];
      /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
      'show-value': SuanPanTutor['showValue'];
      /** Shows each column's digit. */
      'show-digits': SuanPanTutor['showDigits'];
      /** Shows each column's place. */
      'show-places': SuanPanTutor['showPlaces'];
      /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPanTutor['fit'];
      /** Colours beads by place, as on `<suan-pan>`. */
      'place-colors': SuanPanTutor['placeColors'];
    };
    properties: {
      /** What to work, such as `36 + 75` or `√961`, with numbers in the base. A new one starts at step 0. */
      expression: SuanPanTutor['expression'];
      /** `modern`, or `traditional` to multiply by 留头乘 and divide by 归除, in decimal on a 2/5 or 3/5 frame. */
      method: SuanPanTutor['method'];
      /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. By default, as `method` says. */
      multiplication: SuanPanTutor['multiplication'];
      /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. By default, as `method` says. */
      division: SuanPanTutor['division'];
      /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
      fingers: SuanPanTutor['fingers'];
      /** The places after which a quotient or a root is cut. */
      decimals: SuanPanTutor['decimals'];
      /** A multiplier: 2 plays twice as fast. */
      speed: SuanPanTutor['speed'];
      /** Plays each new expression without being asked. */
      autoplay: SuanPanTutor['autoplay'];
      /** Adds a field to type an expression in. */
      editable: SuanPanTutor['editable'];
      /** Waits for the learner to make every move. */
      practice: SuanPanTutor['practice'];
      /** The controls to offer, of `back play next speed scrubber`. Without it, all; empty, none. */
      controls: SuanPanTutor['controls'];
      /** The number of steps done. Writing it pauses, and seeks. */
      step: SuanPanTutor['step'];
      /** `decimal` or `hex`: the base that numbers are written and worked in. */
      base: SuanPanTutor['base'];
      /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanTutor['frame'];
      /** The fewest columns to show. Work that needs more gets them. */
      columns: SuanPanTutor['columns'];
      /** Makes the beads clack. */
      sound: SuanPanTutor['sound'];
      /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
      showValue: SuanPanTutor['showValue'];
      /** Shows each column's digit. */
      showDigits: SuanPanTutor['showDigits'];
      /** Shows each column's place. */
      showPlaces: SuanPanTutor['showPlaces'];
      /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
      fit: SuanPanTutor['fit'];
      /** Colours beads by place, as on `<suan-pan>`. */
      placeColors: SuanPanTutor['placeColors'];
    };
    events: {
      /** The beads have arrived at another step, by any means. `detail.step` is the number of steps done. Bubbles. */
      'tutor-step': CustomEvent<{ step: number }>;
      /** The beads have arrived at the last step. `value` is the answer, in decimal. `assisted` tells that, in `practice`, some step was not made by the learner. Bubbles. */
      'tutor-complete': CustomEvent<{ value: string; assisted: boolean }>;
    };
  };
  'suan-pan-worksheet': {
    element: SuanPanWorksheet;
    attributes: {
      /** `decimal` or `hex`: the base that numbers are written in. */
      base: SuanPanWorksheet['base'];
      /** The frame of the figures. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanWorksheet['frame'];
      /** The title. By default it names the kind of problem, or the grade. */
      heading: SuanPanWorksheet['heading'];
      /** `page` adds a key on a page of its own, and `shown` prints each answer in its box. */
      answers: SuanPanWorksheet['answers'];
      /** How many different sheets, from 1 to 60, each starting a page. */
      copies: SuanPanWorksheet['copies'];
      /** What to ask. `set` gives numbers to put on the beads or to draw, and `read` shows beads to read. */
      kind: SuanPanWorksheet['kind'];
      /** How many problems, from 1 to 1,000. */
      count: SuanPanWorksheet['count'];
      /** The numbers in each sum, from 2 to 100. */
      rows: SuanPanWorksheet['rows'];
      /** From 1 to 15, or a range such as `2-4`. `3x2` gives the two factors, or the quotient and the divisor. */
      digits: SuanPanWorksheet['digits'];
      /** How many rows of a sum are subtracted. Without it, about a third. */
      minus: SuanPanWorksheet['minus'];
      /** The rules that sums may need: some of `earth heaven five ten mixed`, or ids such as `add-five-3`. Without it, any. */
      rules: SuanPanWorksheet['rules'];
      /** A whole paper with its pass mark, from `kyu-10` to `kyu-1` or `flash-10` to `flash-1`. It is refused beside any of the above. */
      grade: SuanPanWorksheet['grade'];
      /** Any text. The same attributes and seed give the same problems, in a drill or on a worksheet. Without one, each set differs. */
      seed: SuanPanWorksheet['seed'];
      /** Your own questions, in place of those that the attributes above make: `36 + 75; 12 × 4; 804`. */
      problems: SuanPanWorksheet['problems'];
      /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
      'decimal-comma': SuanPanWorksheet['decimalComma'];
    };
    properties: {
      /** `decimal` or `hex`: the base that numbers are written in. */
      base: SuanPanWorksheet['base'];
      /** The frame of the figures. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
      frame: SuanPanWorksheet['frame'];
      /** The title. By default it names the kind of problem, or the grade. */
      heading: SuanPanWorksheet['heading'];
      /** `page` adds a key on a page of its own, and `shown` prints each answer in its box. */
      answers: SuanPanWorksheet['answers'];
      /** How many different sheets, from 1 to 60, each starting a page. */
      copies: SuanPanWorksheet['copies'];
      /** What to ask. `set` gives numbers to put on the beads or to draw, and `read` shows beads to read. */
      kind: SuanPanWorksheet['kind'];
      /** How many problems, from 1 to 1,000. */
      count: SuanPanWorksheet['count'];
      /** The numbers in each sum, from 2 to 100. */
      rows: SuanPanWorksheet['rows'];
      /** From 1 to 15, or a range such as `2-4`. `3x2` gives the two factors, or the quotient and the divisor. */
      digits: SuanPanWorksheet['digits'];
      /** How many rows of a sum are subtracted. Without it, about a third. */
      minus: SuanPanWorksheet['minus'];
      /** The rules that sums may need: some of `earth heaven five ten mixed`, or ids such as `add-five-3`. Without it, any. */
      rules: SuanPanWorksheet['rules'];
      /** A whole paper with its pass mark, from `kyu-10` to `kyu-1` or `flash-10` to `flash-1`. It is refused beside any of the above. */
      grade: SuanPanWorksheet['grade'];
      /** Any text. The same attributes and seed give the same problems, in a drill or on a worksheet. Without one, each set differs. */
      seed: SuanPanWorksheet['seed'];
      /** Your own questions, in place of those that the attributes above make: `36 + 75; 12 × 4; 804`. */
      problems: SuanPanWorksheet['problems'];
      /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
      decimalComma: SuanPanWorksheet['decimalComma'];
    };
    events: Record<never, never>;
  };
}
