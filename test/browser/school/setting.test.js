import { expect } from '@open-wc/testing';
import { problemsOf, readHomework } from '../../../src/homework/homework.js';
import { mount } from '../support/abacus.js';
import { pass, until, useFakeClock, withTimePassing } from '../support/clock.js';
import { clipboard, paste, type } from '../support/person.js';
import {
  ADDRESS,
  all,
  choose,
  click,
  one,
  open,
  reopen,
  savedBy,
  school,
  stored,
  texts,
  told,
} from './teacher.js';

const ready = () => until(() => one('a[href^="#try/"]'));
const answers = () => texts('.preview b bdi');

/** An independent decoder reads the picture's pixels. */
async function scan(svg) {
  if (!window.jsQR) new Function(await (await fetch('/node_modules/jsqr/dist/jsQR.js')).text())();
  const copy = svg.cloneNode(true);
  for (const side of ['width', 'height']) copy.setAttribute(side, 260);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(260, 260).getContext('2d');
  canvas.drawImage(image, 0, 0);
  return window.jsQR(canvas.getImageData(0, 0, 260, 260).data, 260, 260)?.data;
}

describe('setting homework #slow', () => {
  useFakeClock();

  it('gives the problems on show by link, QR code and tag, and records them for the class', async () => {
    await open('class');
    await click('I am the teacher: set up my class');
    await open('set');
    await click(one('[name=heading]'));
    await type('<b>"1"');
    await ready();
    expect(stored().weeks).to.eql([]);
    await click('Copy the link');
    const link = await clipboard();
    expect(link.startsWith(`${ADDRESS}#`)).to.equal(true);
    expect(problemsOf(await readHomework(link)).map(({ answer }) => answer)).to.eql(answers());
    expect(await scan(one('.qr'))).to.equal(link);
    expect(stored().weeks.map(({ heading }) => heading)).to.eql(['<b>"1"']);
    await withTimePassing(expect(school).to.be.accessible());

    // The message about the link may lie over the next button.
    await click(one('.told'));
    await click('Copy the tag for my own page');
    const drill = await mount(await clipboard(), 'suan-pan-drill');
    drill.start();
    drill.finish();
    expect(drill.heading).to.equal('<b>"1"');
    expect(drill.results.map(({ problem }) => problem.answer)).to.eql(answers());
  });

  it('keeps the draft through a reload and Back, and records what is printed', async () => {
    await open('class');
    await click('I am the teacher: set up my class');
    await open('set');
    await click(one('[name=heading]'));
    await type('W2');
    const before = answers();
    await pass(400);
    await reopen();
    await ready();
    await click('Print');
    await until(() => one('suan-pan-worksheet'));
    expect(one('suan-pan-worksheet').list.map(({ answer }) => answer)).to.eql(before);
    expect(stored().weeks).to.eql([]);
    dispatchEvent(new Event('beforeprint'));
    expect(stored().weeks).to.have.length(1);
    await click('Back');
    await ready();
    expect([one('[name=heading]').value, answers()]).to.eql(['W2', before]);
    await click('Try it as a pupil');
    await until(() => one('suan-pan-drill'));
    await click('Back');
    await ready();
    await click('Project');
    await until(() => one('suan-pan-drill')?.answerBy === 'class');
  });

  it('leads nowhere until the new code is packed', async () => {
    await open('set');
    await ready();
    one('[value=ten]').click();
    await school.updateComplete;
    expect(all('.sharing :is([href], .qr, button[aria-disabled=false])')).to.eql([]);
  });

  it('shows how a list was read, and opens only UTF-8', async () => {
    await open('set');
    await click('My own list');
    expect(one('.sharing')).to.equal(null);
    await paste(one('[name=list]'), '1 + 2\n\n3 - 9\n4 × 5');
    await ready();
    expect(texts('.preview li')[1]).to.contain('Line 3, “3 - 9”, is left out.');
    expect(answers()).to.eql(['3', '20']);
    // 6×7 in Windows-1252, and 6+7 in UTF-16.
    for (const bytes of [
      [54, 0xd7, 55],
      [54, 0, 43, 0, 55, 0],
    ]) {
      await pass(8000);
      choose(one('[type=file]'), new Uint8Array(bytes));
      await told('not UTF-8');
      expect(answers()).to.eql(['3', '20']);
    }
    choose(one('[type=file]'), '\ufeff6×7');
    await until(() => answers().join() === '42');
  });

  it('offers a file where pupils cannot reach the page', async () => {
    await open('set', 'http://localhost/');
    await ready();
    expect(texts('[role=alert].problem').join()).to.contain('no address');
    await click('Save as one HTML file');
    await told('cannot be saved as a file');
    await mount('<script type="text/plain" id="suan-pan-school">"the school"</script>');
    const page = await savedBy('Save as one HTML file');
    expect(page).to.contain('"the school"');
    expect(problemsOf(await readHomework(page)).map(({ answer }) => answer)).to.eql(answers());
  });
});
