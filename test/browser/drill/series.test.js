import { expect } from '@open-wc/testing';
import { asked, boxIn, drillOf, marksOf, started } from '../support/drill.js';
import { buttonOf, click, find, said, until } from '../support/lesson.js';
import { boxOf, useScreen } from '../support/page.js';
import { inChromium, press, type } from '../support/person.js';
import { pass, useFakeClock } from '../support/clock.js';

useFakeClock();

/** Each thing that the question's place shows in turn, with `•` for a bead of the countdown. */
function record(drill) {
  const seen = [];
  const place = find(drill, '.asked');
  const look = () => {
    const now = '•'.repeat(place.querySelectorAll('.countdown .counted').length) || asked(drill);
    if (now !== seen.at(-1)) seen.push(now);
  };
  new MutationObserver(look).observe(place, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  return seen;
}

function setHidden(hidden) {
  if (hidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

afterEach(() => delete document.hidden);

describe('flash', () => {
  it('counts down, parts equal rows with a blank, and starts again after a hidden tab #slow', async () => {
    const drill = await drillOf('present="flash" interval="100" problems="12 + 12 - 5" answer-by="keypad"');
    const seen = record(drill);
    await click(drill, 'Start');
    await until(() => seen.includes('••'));
    setHidden(true);
    await pass(0);
    seen.length = 0;
    setHidden(false);
    // Keys before the last row are not taken.
    await press('7', 'Enter');
    await until(() => asked(drill) === '?');
    expect(seen).to.eql(['•••', '••', '•', '', '12', '', '12', '', '−5', '', '?']);
    expect([boxIn(drill).value, drill.results]).to.eql(['', []]);
    await type('19');
    await press('Enter');
    expect(marksOf(drill)).to.eql(['19 true']);
  });

  it('keeps fast rows within 240 × 90 px on a projector, and lets slow ones fill it #slow', async () => {
    await useScreen(1920, 1080);
    const boxes = [];
    const drills = [];
    for (const [interval, rows] of [
      [333, '8 + 8'],
      [333, '88 - 80'],
      [333, '888888888888888 - 888888888888880'],
      [334, '88 + 88'],
    ]) {
      drills.push(
        await drillOf(
          `present="flash" interval="${interval}" problems="${rows}" answer-by="keypad" fit="contain" style="width: 1900px; height: 1000px"`,
        ),
      );
    }
    for (const [index, drill] of drills.entries()) {
      const measure = () => find(drill, '.flash bdi') && (boxes[index] = boxOf(find(drill, '.flash bdi')));
      new MutationObserver(measure).observe(find(drill, '.asked'), { subtree: true, childList: true });
      drill.start();
    }
    await until(() => drills.every((drill) => asked(drill) === '?'));
    expect(boxes.map(({ width, height }) => width <= 240 && height <= 90)).to.eql([true, true, true, false]);
  });

  it('flashes beads to read on a frame that stays, and only once in a test', async () => {
    const drill = await started('present="flash" interval="300" kind="read" problems="72" test');
    const name = () => find(drill, '.asked svg')?.getAttribute('aria-label') ?? '';
    const names = new Set();
    new MutationObserver(() => names.add(name())).observe(find(drill, '.asked'), {
      subtree: true,
      childList: true,
    });
    await until(() => !boxIn(drill).readOnly);
    expect([...names].join()).to.contain('tens: 1 heaven bead');
    expect([name(), buttonOf(drill, 'Once more')]).to.eql(['Empty columns to draw beads on', undefined]);
  });

  it('shows the last mark through the countdown, and then no number but the row', async () => {
    const drill = await drillOf(
      'present="flash" interval="100" problems="1 + 2; 30 + 40" answer-by="keypad"',
    );
    drill.start();
    drill.submit('3');
    await drill.updateComplete;
    expect(said(drill)).to.contain('Right!');
    await until(() => !find(drill, '.countdown'));
    expect(said(drill)).not.to.contain('Right!');
    await until(() => asked(drill) === '?');
    expect(said(drill)).not.to.contain('Right!');
  });

  it('asks for no frame once it is removed', async () => {
    const drill = await started('present="flash"');
    const real = requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, real(callback));
    await until(() => requests > 0);
    drill.remove();
    const before = requests;
    await new Promise(real);
    await new Promise(real);
    window.requestAnimationFrame = real;
    expect(requests).to.equal(before);
  });
});

describe('reading aloud', () => {
  const NAMES = ['speechSynthesis', 'SpeechSynthesisUtterance'];
  const real = NAMES.map((name) => Object.getOwnPropertyDescriptor(window, name));
  const install = (...values) =>
    NAMES.forEach((name, index) =>
      Object.defineProperty(window, name, { value: values[index], configurable: true }),
    );
  afterEach(() =>
    NAMES.forEach((name, index) =>
      real[index] ? Object.defineProperty(window, name, real[index]) : delete window[name],
    ),
  );

  /**
   * A stand-in. As in Safari, it drops what is spoken straight after `cancel()`, which raises `error`.
   * `ends` gives each utterance's fate: `end`, the name of an error, `hang`, or nothing for an end that is not told.
   */
  function useVoice({ voices = ['en-US'], ends = () => 'end', speaking = false } = {}) {
    const eventOf = (fate) =>
      fate === 'end' ? new Event('end') : Object.assign(new Event('error'), { error: fate });
    let current;
    let cancelledAt = -Infinity;
    const synthesis = Object.assign(new EventTarget(), {
      voices,
      speaking,
      heard: [],
      lookUps: 0,
      getVoices() {
        synthesis.lookUps++;
        return synthesis.voices.map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true }));
      },
      speak(utterance) {
        if (performance.now() - cancelledAt < 125) return;
        synthesis.heard.push(utterance);
        current = utterance;
        const fate = ends(utterance);
        if (fate === 'hang') synthesis.speaking = true;
        else if (fate) setTimeout(() => utterance.dispatchEvent(eventOf(fate)), 5);
      },
      cancel() {
        synthesis.heard.push({ text: '(cancel)' });
        synthesis.speaking = false;
        cancelledAt = performance.now();
        current?.dispatchEvent(eventOf('interrupted'));
      },
    });
    class Utterance extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    }
    install(synthesis, Utterance);
    return synthesis;
  }

  const textsOf = ({ heard }) => heard.map(({ text }) => text);
  const SUM = 'present="speak" interval="100" answer-by="keypad" problems="1200 + 34 - 5"';
  const CALLS = ['Ready', '1200', 'plus 34', 'minus 5, equals'];

  it('starts inside the gesture, calls one number at a time, and shows none', async () => {
    const voice = useVoice({ voices: ['de-DE', 'en_US', 'en-GB'] });
    const drill = await drillOf(`${SUM} lang="en-GB"`);
    const seen = record(drill);
    drill.start();
    expect(textsOf(voice)).to.eql(['Ready']);
    await until(() => asked(drill) === '?');
    expect([textsOf(voice), voice.heard[1].voice.lang, seen]).to.eql([CALLS, 'en-GB', ['', '?']]);
  });

  for (const [attributes, calls, lang] of [
    ['lang="fi" problems="12500 * 1.25"', ['Ready', '12500', 'times 1 point two five, equals'], 'en-US'],
    ['lang="zh-TW" problems="12 - 3 + 4"', ['預備', '十二', '減 三', '四，等於'], 'zh-TW'],
    [
      'lang="fi" problems="12 * 4 + sqrt 9"',
      ['Ready', '12', 'times 4', 'plus the square root of 9, equals'],
      'en-US',
    ],
  ]) {
    it(`calls ${attributes} with a voice of the language that it is really in`, async () => {
      const voice = useVoice({ voices: ['fi-FI', 'zh-CN', 'zh-TW', 'en-US'] });
      const drill = await drillOf(`present="speak" interval="100" ${attributes}`);
      drill.start();
      await until(() => asked(drill) === '?');
      expect([textsOf(voice), voice.heard[1].lang]).to.eql([calls, lang]);
    });
  }

  it('waits for voices that load late', async () => {
    const voice = useVoice({ voices: [] });
    const drill = await drillOf(SUM);
    drill.start();
    await pass(50);
    voice.voices = ['en-US'];
    voice.dispatchEvent(new Event('voiceschanged'));
    await until(() => asked(drill) === '?');
    expect(textsOf(voice)).to.eql(CALLS);
  });

  it('asks for the voices when it connects, and again only when they change', async () => {
    const voice = useVoice();
    await drillOf('present="flash"');
    expect(voice.lookUps).to.equal(0);
    const drill = await drillOf(`${SUM} lang="en-GB"`);
    expect(voice.lookUps).to.equal(1);
    drill.start();
    voice.voices = ['en-US', 'en-GB'];
    voice.dispatchEvent(new Event('voiceschanged'));
    await until(() => asked(drill) === '?');
    drill.remove();
    voice.dispatchEvent(new Event('voiceschanged'));
    expect([voice.lookUps, voice.heard.map(({ lang }) => lang)]).to.eql([
      2,
      ['en-US', 'en-GB', 'en-GB', 'en-GB'],
    ]);
  });

  it('says a line again when something cuts it off', async () => {
    const fates = ['end', 'end', 'interrupted', 'canceled'];
    const voice = useVoice({ ends: () => fates.shift() ?? 'end' });
    const drill = await started(SUM);
    await until(() => asked(drill) === '?');
    expect(textsOf(voice)).to.eql(['Ready', '1200', 'plus 34', 'plus 34', 'plus 34', 'minus 5, equals']);
  });

  for (const [fate, tries] of Object.entries({ interrupted: 4, 'not-allowed': 1, 'synthesis-failed': 2 })) {
    it(`flashes after ${tries} of ${fate}, and speaks again when the pupil asks #slow`, async () => {
      let isMended = false;
      const voice = useVoice({ voices: ['en-US', 'en-GB'], ends: () => (isMended ? 'end' : fate) });
      const drill = await started(SUM);
      await until(() => asked(drill) === '?');
      expect(voice.heard.splice(0)).to.have.length(tries);
      isMended = true;
      buttonOf(drill, 'Say them').click();
      await drill.updateComplete;
      await until(() => asked(drill) === '?');
      expect([textsOf(voice), buttonOf(drill, 'Say them')]).to.eql([CALLS, undefined]);
    });
  }

  for (const fate of ['network', 'hang']) {
    it(`goes on with the next voice after a ${fate} fault, and keeps to it`, async () => {
      const voice = useVoice({
        voices: ['en-US', 'en-GB'],
        ends: ({ lang }) => (lang === 'en-US' ? fate : 'end'),
      });
      const drill = await started(SUM);
      await pass(15_000);
      await until(() => asked(drill) === '?');
      const heard = voice.heard.flatMap(({ lang, text }) => (lang ? `${lang} ${text}` : []));
      expect(heard).to.eql(['en-US Ready', ...CALLS.map((text) => `en-GB ${text}`)]);
    });
  }

  it('lets a pupil who chose to see the rows hear them again, but not twice in a test #slow', async () => {
    const voice = useVoice();
    const drill = await started(
      'present="speak" interval="100" answer-by="keypad" problems="1 + 2; 3 + 4" test',
    );
    await click(drill, 'Show them');
    await until(() => asked(drill) === '?');
    voice.heard.length = 0;
    buttonOf(drill, 'Say them').click();
    await drill.updateComplete;
    await pass(1000);
    expect(textsOf(voice)).to.eql([]);
    drill.submit('3');
    await until(() => voice.heard.length === 3);
    expect(textsOf(voice)).to.eql(['Ready', '3', 'plus 4, equals']);
  });

  inChromium('has room on a phone for the button that turns speech on #slow', async () => {
    await useScreen(320, 568);
    install(undefined, undefined);
    const drill = await started('present="speak" interval="100" problems="1 + 2"');
    await until(() => asked(drill) === '?');
    const buttons = [...find(drill, '.actions').querySelectorAll('button')];
    expect(buttons).to.have.length(5);
    for (const button of buttons) {
      const { left, right, width } = boxOf(button);
      expect([
        left >= 0,
        right <= 320,
        width >= 44,
        button.scrollWidth <= button.clientWidth,
        button.scrollHeight <= button.clientHeight,
      ]).not.to.contain(false);
    }
  });

  it('goes on where an utterance never tells that it has ended #slow', async () => {
    const voice = useVoice({ ends: () => null });
    const drill = await drillOf('present="speak" interval="100" problems="7"');
    drill.start();
    await until(() => asked(drill) === '?');
    expect(textsOf(voice)).to.eql(['Ready', '7']);
  });

  it('first cancels speech that has outlived a reload', async () => {
    const voice = useVoice({ speaking: true });
    const drill = await drillOf(SUM);
    drill.start();
    await until(() => asked(drill) === '?');
    expect(textsOf(voice)).to.eql(['(cancel)', ...CALLS]);
  });

  it('falls silent when it is hidden, left or removed, and takes its own cancelling for no fault', async () => {
    const voice = useVoice({ ends: () => null });
    const drill = await drillOf(SUM);
    const home = drill.parentNode;
    drill.start();
    for (const [stop, goOn] of [
      [() => setHidden(true), () => setHidden(false)],
      [() => dispatchEvent(new Event('pagehide')), () => setHidden(false)],
      [() => drill.remove(), () => home.append(drill)],
    ]) {
      await until(() => textsOf(voice).at(-1) === 'Ready');
      stop();
      expect(textsOf(voice).at(-1)).to.equal('(cancel)');
      goOn();
    }
    await drill.updateComplete;
    expect(said(drill)).to.contain('Listen!');
    await click(drill, 'Show them');
    expect(said(drill)).to.contain('Watch!');
  });

  for (const [name, setUp] of Object.entries({
    'no speech at all': () => install(undefined, undefined),
    'no voices': () => useVoice({ voices: [] }),
    'no voice for the language': () => useVoice({ voices: ['de-DE', 'not a tag'] }),
    'a voice that fails': () => useVoice({ ends: () => 'synthesis-failed' }),
  })) {
    it(`says so and flashes the rows, with ${name}`, async () => {
      setUp();
      const drill = await drillOf(SUM);
      drill.start();
      await until(() => find(drill, '.countdown'));
      expect(said(drill)).to.contain('There is no voice here');
    });
  }
});

describe('the screen', () => {
  /** A stand-in, which lists whether each lock that was asked for is still held. */
  function useWakeLock({ refuses = false } = {}) {
    const locks = [];
    const request = async () => {
      const index = locks.push(!refuses) - 1;
      if (refuses) throw new DOMException('The battery is low', 'NotAllowedError');
      return { release: async () => (locks[index] = false) };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
    return async () => (await pass(0), locks);
  }
  afterEach(() => delete navigator.wakeLock);

  it('stays awake through a series, and no longer', async () => {
    const locks = useWakeLock();
    const drill = await drillOf('present="flash" interval="100" problems="1 + 2" answer-by="keypad"');
    expect(await locks()).to.eql([]);
    drill.start();
    expect(await locks()).to.eql([true]);
    await until(() => asked(drill) === '?');
    expect(await locks()).to.eql([false]);
  });

  it('stays awake while a clock runs and the drill is on show', async () => {
    const locks = useWakeLock();
    const drill = await drillOf('test time-limit="60" problems="1 + 2" answer-by="keypad"');
    const home = drill.parentNode;
    expect(await locks()).to.eql([]);
    drill.start();
    await pass(3000);
    setHidden(true);
    expect(await locks()).to.eql([false]);
    setHidden(false);
    expect(await locks()).to.eql([false, true]);
    drill.remove();
    expect(await locks()).to.eql([false, false]);
    home.append(drill);
    expect(await locks()).to.eql([false, false, true]);
    drill.finish();
    expect(await locks()).to.eql([false, false, false]);
  });

  it('is not asked for again at each tick once the browser has refused', async () => {
    const locks = useWakeLock({ refuses: true });
    await started('test time-limit="60" problems="1 + 2" answer-by="keypad"');
    await pass(3000);
    expect(await locks()).to.eql([false]);
  });
});
