// A whole week from the built site, on phones. People pass each other only pixels, messages and files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { temporaryFolder } from '../support/install.js';
import { run } from '../support/run.js';
import { SITE, startHost } from './host.js';
import { find, newPerson } from './person.js';

const HEADING = 'Week 12';
const PROBLEMS = ['13 + 4', '21 + 2'];
const ANSWERS = ['17', '23'];
const HARDEST = '+4 = +5 − 1';
const SET_UP = 'I am the teacher: set up my class';

// A tap is a column from the right, a rack, and a bead from the beam.
const THIRTEEN = ['2 earth 1', '1 earth 3'];
const ADD_FIVE = '1 heaven 1';
const TAKE_ONE = '1 earth 3';
const TWENTY_THREE = ['2 earth 2', '1 earth 1', '1 earth 3'];

/** What messengers have been seen to do to a link. */
const DELIVERIES = [
  (link) => link,
  (link) => `${link.replace('#', '?from=groupmessage#')}&shareTo=weixin`,
  (link) => link.replace('#', '?fbclid=IwAR0x_y-z#'),
  (link) => `${link}).`,
];

/** Each phone's pupils. Those with no `work` type the right answers. */
const PHONES = [
  [{ name: 'Omar', sends: share, work: slipAndReload, score: 1 }],
  [{ name: 'Sofía', sends: copy, work: tapping([...THIRTEEN, ADD_FIVE]), score: 1 }],
  [{ name: 'Kenji', sends: saveFile, work: tapping([...THIRTEEN, ADD_FIVE, TAKE_ONE]) }],
  [
    { name: 'Amara', sends: share },
    { name: 'Chidi', sends: share, work: typing('17', '99'), score: 1 },
  ],
  [{ name: 'Meiling', sends: share }],
  [{ name: 'Meiling', sends: copy, work: typing('17', '99'), score: 1 }],
  ...['小明', 'ليلى', 'Даша', '민준', 'さくら', 'Zoë', 'D’Arcy', 'Ana María', 'Ravi'].map((name) => [
    { name, sends: share },
  ]),
  [{ name: 'Noor', sends: copy }],
  ...['Tomás', 'Priya', 'Hugo'].map((name) => [{ name, sends: saveFile }]),
];
const PUPILS = PHONES.flat();
const ABSENT = 'Walter';

const host = await startHost();
after(() => host.stop());
const address = host.put('/abacus/');
const everyone = [];

async function withPhone(test, width = 390) {
  const person = await newPerson(test);
  // Twenty phones share one machine.
  person.page.setDefaultTimeout(30_000);
  await person.page.setViewport({ width, height: 844, hasTouch: true });
  everyone.push(person);
  return person;
}

const sees = (person, text) => find(person, '.school', text);

/** A message may lie over the control, and would take the tap. */
async function tap(person, ...what) {
  const control = await find(person, ...what);
  await control.evaluate((each) => each.getRootNode().querySelector('.told').click());
  await control.tap();
}

const giveName = async (person, name) => (await find(person, 'input[name=name]')).type(`${name}\n`);

function texts({ page }, selector) {
  return page.$$eval(`suan-pan-school >>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );
}

async function paste(person, selector, text) {
  const { page } = person;
  const otherApp = await page.browserContext().newPage();
  await otherApp.setContent('<textarea></textarea>');
  await otherApp.$eval('textarea', (box, value) => Object.assign(box, { value }).select(), text);
  await otherApp.keyboard.press('c', { commands: ['Copy'] });
  await otherApp.close();
  await (await find(person, selector)).focus();
  await page.keyboard.press('v', { commands: ['Paste'] });
}

function linkInPicture(png) {
  const { data, width, height } = PNG.sync.read(Buffer.from(png));
  const code = jsQR(new Uint8ClampedArray(data), width, height);
  assert(code, 'No QR code can be read in the picture');
  return code.data;
}

const scanScreen = async (person) => linkInPicture(await (await find(person, '.qr')).screenshot());

async function scanPaper({ page }) {
  const sheet = join(temporaryFolder(), 'sheet');
  await page.pdf({ path: `${sheet}.pdf`, format: 'A4' });
  run('pdftoppm', ['-png', '-gray', '-singlefile', '-r', '150', `${sheet}.pdf`, sheet]);
  return linkInPicture(readFileSync(`${sheet}.png`));
}

async function tapBeads(pupil, taps) {
  const drill = await find(pupil, 'suan-pan-drill');
  for (const each of taps) {
    const bead = await drill.evaluateHandle(async ({ abacus }, [place, rack, number]) => {
      const { shadowRoot } = [...abacus.shadowRoot.querySelectorAll('abacus-column')].at(-place);
      await Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished));
      const beads = [...shadowRoot.querySelectorAll(`abacus-bead[rack=${rack}]`)];
      return beads.at(rack === 'heaven' ? -number : number - 1);
    }, each.split(' '));
    const before = await drill.evaluate(({ abacus }) => abacus.value);
    await bead.tap();
    await pupil.page.waitForFunction(({ abacus }, before) => abacus.value !== before, {}, drill, before);
  }
}

/** Gives what the beads show as the answer, and goes on. */
async function submit(pupil, index, keys = '') {
  const drill = await find(pupil, 'suan-pan-drill');
  await pupil.page.waitForFunction(
    ({ problem }, answer) => problem?.answer === answer,
    {},
    drill,
    ANSWERS[index],
  );
  await drill.evaluate(({ abacus }) => abacus.focus());
  await pupil.page.keyboard.type(`${keys}\n`);
  if (!(await drill.evaluate(({ results }, index) => results[index].correct, index)))
    await pupil.page.keyboard.press('Enter');
}

function typing(...answers) {
  return async (pupil) => {
    for (const [index, answer] of answers.entries()) await submit(pupil, index, answer);
  };
}

function tapping(firstSum) {
  return async (pupil) => {
    for (const [index, taps] of [firstSum, TWENTY_THREE].entries()) {
      await tapBeads(pupil, taps);
      await submit(pupil, index);
    }
  };
}

/** For the 4, this pupil adds 5 and does not take 1 away. */
async function slipAndReload(pupil) {
  await tapBeads(pupil, THIRTEEN);
  await pupil.page.reload();
  const drill = await find(pupil, 'suan-pan-drill');
  await pupil.page.waitForFunction(({ abacus }) => abacus?.value === '13', {}, drill);
  await tapping([ADD_FIVE])(pupil);
}

/** No driver can work a phone's share sheet. Like the real one, this opens only for a press. */
function mockShareSheet() {
  navigator.share = async ({ text }) => {
    if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
    window.shared = text;
  };
}

async function share(pupil) {
  await pupil.press('Send to my teacher');
  return { text: await (await pupil.page.waitForFunction(() => window.shared)).jsonValue() };
}

async function copy(pupil) {
  const { page } = pupil;
  await pupil.press('Copy for my teacher');
  await sees(pupil, 'Now paste it into a message');
  await page.goto('data:text/html,<textarea></textarea>');
  await page.focus('textarea');
  await page.keyboard.press('v', { commands: ['Paste'] });
  return { text: await page.$eval('textarea', ({ value }) => value) };
}

async function saveFile(pupil) {
  const path = await pupil.save('Save as a file');
  return { path, text: readFileSync(path, 'utf8') };
}

async function seesIn(teacher, count) {
  await find(teacher, '.week > span', count);
  assert.deepEqual(await texts(teacher, '.week > span'), [count]);
}

/** Each row as a name and a score, or “Not yet”. */
async function register(teacher) {
  const names = await texts(teacher, '.register tbody th bdi');
  const scores = await texts(teacher, '.register tbody :is(.score b, td.quiet)');
  return names.map((name, index) => `${name}: ${scores[index]}`).sort();
}

async function assertReplay(teacher) {
  await tap(teacher, '.marks button[aria-label^="Omar, problem 1"]');
  const abacus = await find(teacher, '.replay suan-pan');
  await sees(teacher, 'The arrows show what would put it right.');
  assert.equal(await abacus.evaluate(({ value }) => value), '18');
  const [findings] = await texts(teacher, '.findings');
  assert.match(findings, /row 2\. The beads went from 13 to 18, instead of 17\./);
  assert(findings.includes(`Missed: ${HARDEST}`), findings);
}

it('a week of homework', async (week) => {
  const teacher = await withPhone(week);
  const sent = [];
  let link, table, backup;

  /** Each step needs those before it. */
  async function step(title, play) {
    let isDone = false;
    await week.test(title, async (test) => {
      await play(test);
      isDone = true;
    });
    assert(isDone, `The week stopped at: ${title}`);
  }

  await step('the teacher sets up a class, and sets homework with a code on screen and paper', async () => {
    await teacher.open(address);
    await tap(teacher, 'main a[href="#class"]');
    await paste(teacher, '[name=names]', [...new Set(PUPILS.map(({ name }) => name)), ABSENT].join('\n'));
    await teacher.press(SET_UP);
    await tap(teacher, 'main a[href="#set"]');
    await (await find(teacher, '[name=heading]')).type(HEADING);
    await tap(teacher, 'label', 'My own list');
    await paste(teacher, '[name=list]', PROBLEMS.join('\n'));
    await find(teacher, '.preview li:nth-child(2)');
    assert.deepEqual(await texts(teacher, '.preview li > b'), ['=17', '=23']);
    link = await scanScreen(teacher);
    assert(link.startsWith(`${address}#`), link);

    await tap(teacher, 'a[href^="#print/"]');
    await find(teacher, 'suan-pan-worksheet .qr');
    assert.equal(await scanPaper(teacher), link);
    await teacher.open(`${address}#class`);
    await seesIn(teacher, '0 of 20 in');
  });

  await step('twenty pupils do it, and send it by share sheet, copy and file', async (test) => {
    async function use(phone) {
      const pupil = await withPhone(test);
      if (phone[0].sends === share) await pupil.page.evaluateOnNewDocument(mockShareSheet);
      const delivered = DELIVERIES[PHONES.indexOf(phone) % DELIVERIES.length](link);
      for (const [turn, { name, sends, work = typing(...ANSWERS) }] of phone.entries()) {
        await pupil.open(delivered);
        if (turn > 0) await pupil.press('Someone else');
        await giveName(pupil, name);
        await pupil.press('Start');
        await work(pupil);
        const message = await sends(pupil);
        assert.equal(message.text.split('\n')[0], `${HEADING} · ${name}`);
        sent.push({ name, ...message });
      }
      await pupil.page.close();
    }
    // The profiles have one clipboard between them, so those who send in the same way take turns.
    await Promise.all(
      [share, copy, saveFile].map(async (way) => {
        for (const phone of PHONES.filter(([{ sends }]) => sends === way)) await use(phone);
      }),
    );
    assert.equal(sent.length, 20);
  });

  const omars = sent.find(({ name }) => name === 'Omar').text.match(/http\S+/)[0];

  await step('a family that opens a hand-in by mistake sees and stores nothing', async (test) => {
    const family = await withPhone(test);
    await family.open(omars);
    await sees(family, 'nothing has been opened or kept');
    assert.doesNotMatch((await texts(family, '.school'))[0], /Omar|Week 12/);
    await family.isKept();
    const stored = await family.page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (key) => (await caches.open(key)).keys()),
      );
      return {
        local: Object.keys(localStorage),
        databases: await indexedDB.databases(),
        rest: JSON.stringify([sessionStorage, document.cookie, kept.flat().map(({ url }) => url)]),
      };
    });
    assert.deepEqual([stored.local, stored.databases], [[], []]);
    for (const secret of ['Omar', omars.split('#')[1]]) assert(!stored.rest.includes(secret), stored.rest);
  });

  await step('the teacher takes in a link, a chat and files, and sees who is in', async () => {
    await teacher.open(DELIVERIES[1](omars));
    await seesIn(teacher, '1 of 20 in');

    const chat = sent
      .filter(({ path }) => !path)
      .map(({ text }, index) => `[12/03, 18:${10 + index}] A parent: ${text}\nThank you! 🙏`);
    await paste(teacher, '.inbox textarea', chat.join('\n'));
    await find(teacher, '.told', 'already here');
    assert.deepEqual(await texts(teacher, '.told'), ['15 hand-ins added. 1 hand-in already here.']);
    await (await find(teacher, '.inbox [type=file]')).uploadFile(...sent.flatMap(({ path }) => path ?? []));
    await seesIn(teacher, '19 of 20 in');

    assert.deepEqual(await texts(teacher, 'a:has(.doubt) bdi'), ['Meiling']);
    await tap(teacher, '.doubt');
    await tap(teacher, 'button', 'is another pupil');
    await tap(teacher, 'main a[href="#class"]');
    await seesIn(teacher, '20 of 21 in');
    table = await register(teacher);
    assert.deepEqual(
      table.map((row) => row.replace(/ \([12]\)/, '')).sort(),
      [...PUPILS.map(({ name, score = 2 }) => `${name}: ${score}/2`), `${ABSENT}: Not yet`].sort(),
    );
  });

  await step('the teacher sees what was hard and how, and sets homework on it', async (test) => {
    assert.deepEqual((await texts(teacher, '.hardest li > *')).slice(0, 2), [HARDEST, '2 pupils']);
    await assertReplay(teacher);

    await tap(teacher, 'a', 'Set homework on these');
    await (await find(teacher, '[name=heading]')).type('Week 13');
    assert.deepEqual(await texts(teacher, '.formulas b'), [HARDEST]);
    const pupil = await withPhone(test);
    await pupil.open(await scanScreen(teacher));
    await sees(pupil, 'Week 13');
    await giveName(pupil, 'Omar');
    const drill = await find(pupil, 'suan-pan-drill');
    assert.match(await drill.evaluate(({ rules }) => `${rules}`), /^add-five-4$/);
  });

  await step('the CSV has every pupil, and a backup restores the class in another browser', async (test) => {
    await teacher.open(`${address}#class`);
    const csv = readFileSync(await teacher.save('Save as CSV'), 'utf8');
    const [, ...rows] = csv
      .trim()
      .replaceAll('"', '')
      .split(/\r?\n/)
      .map((line) => line.split(','));
    assert.deepEqual(
      rows.map(([, name, , , score]) => `${name}: ${score ? `${score}/2` : 'Not yet'}`).sort(),
      table,
    );
    assert.deepEqual(
      rows.filter((row) => row.at(-1).replace(/\s/g, ' ').includes(HARDEST)).map(([, name]) => name),
      ['Omar', 'Sofía'],
    );
    backup = await teacher.save('Back up');

    const elsewhere = await withPhone(test);
    await elsewhere.open(`${address}#class`);
    await (await find(elsewhere, '[type=file]')).uploadFile(backup);
    await sees(elsewhere, 'The backup is restored.');
    await elsewhere.open(`${address}#class`);
    assert.deepEqual(await register(elsewhere), table);
    await assertReplay(elsewhere);
  });

  await step('no page scrolls sideways at 320 px, in any language', async (test) => {
    const person = await withPhone(test, 320);
    const { page } = person;
    const code = link.split('#')[1];
    const tooWide = [];

    async function measure(what) {
      const chooser = await find(person, '.language select');
      const languages = await chooser.evaluate(({ options }) => [...options].map(({ value }) => value));
      assert(languages.length >= 8);
      for (const lang of languages.toReversed()) {
        await chooser.select(lang);
        const [shown, width] = await chooser.evaluate((select) => [
          select.closest('.school').lang,
          document.documentElement.scrollWidth,
        ]);
        assert(shown.startsWith(lang), `${what} is in ${shown}, and not ${lang}`);
        if (width > 320) tooWide.push(`${what} in ${lang}: ${width} px`);
      }
    }
    async function visit(place, selector) {
      await page.goto(`${address}#${place}`);
      await find(person, `main ${selector}`);
      await measure(`#${place.slice(0, 12)}`);
    }

    await visit('class', '[name=names]');
    await (await find(person, '[type=file]')).uploadFile(backup);
    await tap(person, '.marks button[aria-label^="Omar"]');
    await find(person, '.replay suan-pan');
    await measure('the class, with a replay');
    await visit(code, '.cover');
    await giveName(person, 'Ana María');
    await person.press('Start');
    await measure('a problem');
    await typing(...ANSWERS)(person);
    await find(person, '.hand-in button');
    await measure('the hand-in');
    const pages = {
      '': 'suan-pan',
      abacus: 'suan-pan-trainer',
      learn: 'suan-pan-course',
      practise: 'suan-pan-trainer',
      drill: '.form',
      me: '.frames',
      set: '.qr',
      'class/pupil/1': '.record',
      [`drill/${code}`]: 'suan-pan-drill',
      [`print/${code}`]: 'suan-pan-worksheet',
      [`project/${code}`]: 'suan-pan-drill',
      [`try/${code}`]: 'suan-pan-drill',
    };
    for (const [place, selector] of Object.entries(pages)) await visit(place, selector);
    assert.deepEqual(tooWide, []);
  });

  await step('nobody asked for more than the site’s files, or sent a name or a code', () => {
    const asked = [
      ...everyone.flatMap(({ requests }) => requests),
      ...host.requests.map(({ url }) => new URL(url, address).href),
    ];
    // The only queries are those that messengers added.
    const delivered = DELIVERIES.map((deliver) => deliver(link).split('#')[0]);
    const own = ['', ...Object.keys(SITE)].map((name) => address + name);
    assert.deepEqual(
      asked.filter((url) => ![...own, ...delivered].includes(url)),
      [],
    );
    assert.deepEqual([...new Set(host.requests.map(({ method }) => method))], ['GET']);

    const heard = JSON.stringify(host.requests);
    const codes = [link, ...sent.map(({ text }) => text)].map((text) => text.match(/#(\w{12})/)[1]);
    const names = PUPILS.flatMap(({ name }) => [name, encodeURIComponent(name)]);
    assert.deepEqual(
      [...names, ...codes].filter((secret) => heard.includes(secret)),
      [],
    );
  });
});
