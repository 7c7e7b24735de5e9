import { expect } from 'chai';
import {
  openFile,
  readArrivals,
  readBackup,
  readProgress,
  troubleOf,
  writeBackup,
  writeProgress,
} from '../../../src/homework/files.js';
import { AbacusError } from '../../../src/model/error.js';
import { data } from '../support/data.js';
import { handInCode, homeworkCode, nameOf, refusalOf, troubleWith } from './support.js';

const BACKUP = data('school-backup-v1');
const PROGRESS = data('school-progress-v1');
const { register, family } = data('store-v5').school;

describe('a backup', () => {
  it('of version 1 restores the whole class, marked afresh', async () => {
    const { pupils, weeks, entries } = register;
    const file = openFile(`\ufeff${JSON.stringify(BACKUP, null, 2).replaceAll('\n', '\r\n')}`);
    expect(await readBackup(file.class, nameOf)).to.eql({ pupils, weeks, entries });
    expect(JSON.parse(writeBackup(register))).to.eql(BACKUP);
  });

  it('holds codes that give the same entries when they are pasted', async () => {
    const { arrivals } = await readArrivals(register.entries.map(({ code }) => code).join('\n'), nameOf);
    expect(arrivals.map(({ entry }, index) => ({ ...entry, pupil: register.entries[index].pupil }))).to.eql(
      register.entries,
    );
  });

  it('is told from a chat, and from one that is cut or newer', async () => {
    expect(openFile('Ann: here it is')).to.equal(undefined);
    const texts = [
      [JSON.stringify(BACKUP).slice(0, -9), 'damaged'],
      [JSON.stringify({ ...BACKUP, version: '1' }), 'damaged'],
      [JSON.stringify({ ...BACKUP, class: null }), 'damaged'],
      [JSON.stringify({ ...BACKUP, version: 99 }), 'newer'],
      [' '.repeat(10_000_001), 'too-long'],
    ];
    for (const [text, trouble] of texts) expect(await troubleWith(() => openFile(text))).to.equal(trouble);
  });

  it('is refused whole if any part does not hold', async () => {
    const [pupil] = BACKUP.class.pupils;
    const one = { seed: 'a', count: 1 };
    const sound = {
      pupils: [pupil],
      weeks: [homeworkCode(one)],
      handIns: [{ pupil: pupil.id, code: handInCode(one) }],
    };
    expect((await readBackup(sound, nameOf)).entries).to.have.length(1);
    const faults = [
      { pupils: null },
      { pupils: [] },
      { pupils: [pupil, pupil] },
      { pupils: [pupil, { ...pupil, id: Number.MAX_SAFE_INTEGER }] },
      { pupils: [{ ...pupil, names: ['\u200b'] }] },
      { weeks: [] },
      { weeks: [...sound.weeks, homeworkCode({ ...one, digits: 1, rows: 100, minus: 99 })] },
      { handIns: [{ pupil: pupil.id, code: sound.weeks[0] }] },
      { handIns: [{ pupil: pupil.id }] },
    ];
    for (const fault of faults)
      expect(await troubleWith(() => readBackup({ ...sound, ...fault }, nameOf))).to.equal('damaged');
    expect(await troubleWith(() => readBackup({ ...sound, weeks: Array(1001).fill('') }, nameOf))).to.equal(
      'too-long',
    );
  });
});

describe('a progress file', () => {
  const { profile, saved } = PROGRESS.pupil;
  const [own] = profile.homework;

  it('of version 1 opens whole, without what it does not know', () => {
    const progress = readProgress({ profile: { ...profile, extra: [] }, saved });
    expect(progress.profile).to.eql(family.profiles[0]);
    expect(JSON.parse(writeProgress(progress))).to.eql(PROGRESS);
  });

  it('is refused if it could not be shown, or deleted with its pupil', async () => {
    const withOwn = (change) => ({ profile: { ...profile, homework: [{ ...own, ...change }] }, saved: {} });
    const faults = [
      [null, 'damaged'],
      [{ profile: { ...profile, id: '../a' }, saved }, 'damaged'],
      [{ profile, saved: { other: saved[''] } }, 'damaged'],
      [{ profile, saved: { '': '{"version":99}' } }, 'newer'],
      [{ profile: { ...profile, homework: Array(1001).fill(own) }, saved }, 'too-long'],
      [withOwn({ code: 'class' }), 'damaged'],
      [withOwn({ heading: 'a'.repeat(1001) }), 'damaged'],
      [withOwn({ handIn: { ...own.handIn, startedAt: 'soon' } }), 'damaged'],
    ];
    for (const [progress, trouble] of faults)
      expect(troubleOf(await refusalOf(() => readProgress(progress)))).to.equal(trouble);
  });

  it('does not pass a bug off as damage', () => {
    expect(troubleOf(new AbacusError('bad-setting', '', ''))).to.equal('damaged');
    expect(() => troubleOf(new TypeError('bug'))).to.throw(TypeError);
  });
});
