// Each `press` names a key as xdotool does, and then everything that Orca must say in reply.
import assert from 'node:assert/strict';
import { writeHomework } from 'suan-pan/homework';
import { until } from './wait.js';

const KEYS = 'R repeats the problem. N reads its next row, and P the one before.';
const EMPTY_ONES = 'ones slider 0: no beads.';
const lastMarkOf = (answer) => new RegExp(`^${answer}\\. Right! Time taken: \\d+:\\d\\d\\.$`);

/** In Chromium, Orca may still have the state that the box had before the problem was asked. */
const ANSWER_BOX = /^Your answer (read only )?entry\.$/;

const ADD_THREE =
  'plus 3 equals plus 5 minus 2. Add 3. Too few earth beads for 3: add 5 and take 2 away. ' +
  'Middle finger: 1 heaven bead down, ones. Index finger: 2 earth beads down, ones.';

const ADD_SEVEN =
  'plus 7 equals minus 3 plus 10. Add 7. No room for 7: take 3 away and carry 1. ' +
  'Index finger: 3 earth beads down, ones. Thumb: 1 earth bead up, tens.';

async function tabToStart(press) {
  await press('Tab', 'Hand in push button grayed.');
  await press('Tab', 'Start push button.');
}

const form = {
  title: 'says each total of a number that is set, and the form sends it',
  html: '<form method="post"><label>Price <suan-pan name="price" columns="5"></suan-pan></label></form>',
  async play({ press, sent }) {
    await press('Tab', 'Price panel.', EMPTY_ONES);
    await press('8', 'Total 8');
    await press('0', 'Total 80');
    await press('4', 'Total 804');
    await press(
      'Left',
      'tens slider 0: no beads.',
      'Digits go into this column: tens. Press Escape to leave.',
    );
    await press('Up', 'Total 814');
    await press('Return');
    await until(() => sent.length > 0);
    assert.deepEqual(sent, ['price=814']);
  },
};

const lesson = {
  title: 'says each card of a lesson once, without its rhyme',
  html: '<suan-pan-tutor expression="4 + 3" controls="next"></suan-pan-tutor>',
  async play({ press }) {
    await press('Tab', 'Next push button.');
    await press('Return', ADD_THREE);
    await press('Return', 'The answer is 7.');
  },
};

const chineseLesson = {
  title: 'says the rhyme of a Chinese card once, without its pinyin',
  html: '<suan-pan-tutor lang="zh" expression="4 + 3" controls="next"></suan-pan-tutor>',
  async play({ press }) {
    await press('Tab', '下一步 push button.');
    await press(
      'Return',
      '加 3 等于 加 5 减 2. 三下五去二. 加 3. 下珠不够加 3：加 5，去 2。 中指：个位向下拨 1 颗上珠. 食指：个位向下拨 2 颗下珠.',
    );
  },
};

const practice = {
  title: 'talks a pupil through the moves of a rule',
  html: '<suan-pan-tutor expression="4 + 3" practice></suan-pan-tutor>',
  async play({ press }) {
    await press('Tab', EMPTY_ONES, `4 plus 3. ${KEYS}`);
    await press('4', ADD_THREE);
    await press('Page_Down', 'Index finger: 2 earth beads down, ones.');
    await press('shift+Down', 'Index finger: 1 earth bead down, ones.');
    await press('shift+Down', 'The answer is 7.');
  },
};

const trainer = {
  title: 'says a question, a hint with its rule, and a right answer with nothing over it',
  html: '<suan-pan-trainer problems="8 + 7; 1 + 1"></suan-pan-trainer>',
  async play({ press }) {
    await press('Tab', 'My rules push button.');
    await press('Tab', 'Calculator push button.');
    await press('Tab', EMPTY_ONES, `8 plus 7 equals. ${KEYS}`);
    await press('8', 'Total 8.');
    await press('Tab', 'Reset push button.');
    await press('Tab', 'Hint push button.');
    await press('Return', ADD_SEVEN);
    await press('Return', ADD_SEVEN);
    await press('shift+Tab', 'Reset push button.');
    await press('shift+Tab', 'ones slider 8: one heaven bead, three earth beads.');
    await press('1', /^Not quite\./);
    await press('5', '8 plus 7 equals 15. Right! 5 points.', '1 plus 1 equals.');
  },
};

const drill = {
  title: 'says a drill’s sums, marks and summary, and reads a sum again',
  isShort: true,
  html: '<suan-pan-drill problems="25 + 13 - 7; 12005 + 5; 3 * 2"></suan-pan-drill>',
  async play({ press }) {
    const sum = 'Problem 1 of 3. 25. plus 13. minus 7.';
    await tabToStart(press);
    await press('Return', EMPTY_ONES, `${sum} ${KEYS}`);
    await press('n', '25.');
    await press('n', 'plus 13.');
    await press('n', 'minus 7.');
    await press('p', 'plus 13.');
    await press('r', `${sum} Set your answer on the beads.`);
    await press('r', `${sum} Set your answer on the beads.`);
    await press('3', 'Total 3.');
    await press('1', 'Total 31.');
    await press('Return', '31. Right! Problem 2 of 3. 12005. plus 5.');
    await press('9', 'Total 9.');
    await press('Return', 'Next push button.', 'The answer is 12010. Your answer was 9.');
    await press('Return', EMPTY_ONES, 'Problem 3 of 3. 3 times 2 equals. Set your answer on the beads.');
    await press('6', 'Total 6.');
    await press('Return', '2 of 3 right heading level 2.', lastMarkOf(6));
    await press('Tab', '2 of 3 right panel.');
  },
};

const keypad = {
  title: 'says a drill on the keypad, where two answers running are the same',
  html: '<suan-pan-drill answer-by="keypad" problems="1 + 2; 2 + 1; 4 + 4; 1 + 1"></suan-pan-drill>',
  async play({ press }) {
    await press('Tab', 'Hand in push button grayed.');
    await press('Tab', 'Your answer read only entry.');
    for (const key of [...'789456123', 'Delete', '0', 'Answer'])
      await press('Tab', `${key} push button grayed.`);
    await press('Tab', 'Start push button.');
    await press('Return', ANSWER_BOX, `Problem 1 of 4. 1. plus 2. ${KEYS}`);
    await press('n', '1.');
    await press('r', 'Problem 1 of 4. 1. plus 2. Type your answer.');
    await press('Return', 'Give an answer first.');
    await press('3');
    await press('Return', '3. Right! Problem 2 of 4. 2. plus 1.');
    await press('3');
    await press('Return', '3. Right! Problem 3 of 4. 4. plus 4.');
    await press('9');
    await press('Return', 'Next push button.', 'The answer is 8. Your answer was 9.');
    await press('Return', ANSWER_BOX, 'Problem 4 of 4. 1. plus 1. Type your answer.');
    await press('2');
    await press('Return', '3 of 4 right heading level 2.', lastMarkOf(2));
  },
};

const flash = {
  title: 'says each flashed row, though two are the same',
  html: '<suan-pan-drill present="flash" interval="1500" problems="2 + 3 + 3"></suan-pan-drill>',
  async play({ press }) {
    await press('Tab', 'Hand in push button grayed.');
    await press('Tab', /^Extra time combo box/, 'None.');
    await press('Tab', 'Start push button.');
    await press(
      'Return',
      EMPTY_ONES,
      'Problem 1 of 1. Watch!',
      '2.',
      '3.',
      '3.',
      'Set your answer on the beads.',
    );
  },
};

const russian = {
  title: 'gives the voice a Russian 12 005 as one number',
  html: '<suan-pan-drill lang="ru" problems="12005 + 5"></suan-pan-drill>',
  async play({ press }) {
    await press('Tab', /push button grayed\.$/);
    await press('Tab', /push button\.$/);
    await press('Return', 'Абакус panel.', /^единицы slider/, /^Пример 1 из 1\. 12005\. плюс 5\. R /);
  },
};

const PUSHES = ['one bead', 'two beads', 'three beads', 'four beads'].map(
  (beads) => `Push ${beads} up with your thumb.`,
);

const course = {
  title: 'talks a beginner from the course’s map, through its slides, to a right answer',
  html: '<suan-pan-course></suan-pan-course>',
  async play({ press, page, browser }) {
    const read = (what) => page.$eval('suan-pan-course', what);
    // Until a slide's beads have moved, Next moves them and stays on the slide.
    const moved = (value) => until(async () => (await read(({ abacus }) => abacus.value)) === value);
    await press('Tab', /^(Today )?Meet the beads\. panel\.$/, 'Read aloud toggle button not pressed.');
    await press('Tab', 'Start push button.');
    // The focus goes on to Next, but only in Firefox does Orca say so.
    const focused = browser === 'Firefox' ? ['Next push button.'] : [];
    await press(
      'Return',
      ...focused,
      `Watch. Make 1 to 4. A bead counts when it goes to the bar. ${PUSHES[0]}`,
    );
    for (const number of ['1', '3']) {
      await moved('1');
      await press('Return', `Make ${number}. ${PUSHES[number - 1]}`);
      await moved(number);
      await press('Return', `This is ${number}.`);
    }

    // The course has no seed, so the number to make is read from the page.
    await press(
      'Return',
      EMPTY_ONES,
      /^With help\. Make [1-4]\. Push \w+ beads? up with your thumb\. R repeats/,
    );
    const answer = Number(await read(({ problem }) => problem.answer));
    for (let left = answer - 1; left > 0; left--) await press('shift+Up', PUSHES[left - 1]);
    await press('shift+Up', 'Now press the tick.');
    await press('Return', `${answer}. Right!`, /^Make [1-4]\. Push \w+ beads? up with your thumb\.$/);
  },
};

const HOMEWORK = await writeHomework({ heading: 'Week 12', problems: '1 + 2; 3 + 4' });
const MENU = ['Abacus school', 'Calculator', 'Learn', 'Practise', 'Drills', 'Set homework', 'My class', 'Me'];

const school = {
  title: 'takes a pupil from a homework’s link to the button that hands it in',
  html: `<script>history.replaceState(null, '', '#${HOMEWORK}')</script><suan-pan-school></suan-pan-school>`,
  async play({ press }) {
    for (const name of MENU) await press('Tab', `${name} link.`);
    await press('Tab', 'Language combo box.', 'English.');
    await press('Tab', 'main content', 'Your first name entry.');
    for (const letter of 'ali') await press(letter);
    await press('Return', /^(Week 12.*)?Start push button\.$/);
    await press('Return', EMPTY_ONES, `Problem 1 of 2. 1. plus 2. ${KEYS}`);
    await press('3', 'Total 3.');
    await press('Return', '3. Right! Problem 2 of 2. 3. plus 4.');
    await press('7', 'Total 7.');
    await press('Return', '2 of 2 right heading level 2.', lastMarkOf(7));
    await press('Tab', 'Copy for my teacher push button.');
    await press('Return', 'Copied. Now paste it into a message to your teacher.');
    await press('Tab', 'Save as a file push button.');
  },
};

export const SCENES = [
  form,
  lesson,
  chineseLesson,
  practice,
  course,
  trainer,
  drill,
  keypad,
  flash,
  russian,
  school,
];
