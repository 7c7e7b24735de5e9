import { expect } from 'chai';
import { openFile, readArrivals, readBackup, writeBackup } from '../../../src/homework/files.js';
import { problemsOf } from '../../../src/homework/homework.js';
import { readHandIns } from '../../../src/homework/index.js';
import { randomFrom } from '../../../src/problems/random.js';
import { withArrival } from '../../../src/sessions/school/register.js';
import { withRestored } from '../../../src/sessions/school/restore.js';
import { checkRestoring, checkTabs, SchoolTab } from '../sessions/school/support.js';
import { data } from '../support/data.js';
import { checkDamage, checkHostile, checkList, checkRoundTrip, checkSizes } from './checks.js';
import {
  CJK,
  eachSeed,
  framed,
  handInCode,
  lettersFrom,
  nameOf,
  recordingOf,
  START,
  troubleWith,
} from './support.js';

describe('homework, at length', () => {
  it('keeps every field', async () => {
    const tried = new Set();
    await eachSeed(60, async (random) => (await checkRoundTrip(random)).forEach((name) => tried.add(name)));
    // A list is the one other field.
    expect(tried.size).to.equal(23);
  });

  it('holds any list as the problems that the drill asks', async () => {
    let lists = 0;
    await eachSeed(150, async (random) => (lists += await checkList(random)));
    expect(lists).to.be.above(100);
  });

  it('keeps to its sizes in any script', () => eachSeed(14, checkSizes));
  it('is refused or safe to use, whatever it holds', () => eachSeed(150, checkHostile));
  it('loses nothing in a restore', () => eachSeed(150, checkRestoring));
  it('loses nothing between two tabs', () => eachSeed(100, checkTabs));

  it('is never misread when it is spoilt', () => {
    const { homeworks, handIn } = data('school-codes-v1');
    return checkDamage(homeworks[0].code, handIn.code, randomFrom('damage'));
  });

  it('refuses a text of thousands of homeworks, or of many bombs', async () => {
    const many = Array.from({ length: 2000 }, (_, seed) => handInCode({ seed, count: 1 }));
    const bombs = Array.from({ length: 200 }, (_, index) => framed('A', `${index}${' '.repeat(250_000)}`));
    for (const codes of [many, bombs])
      expect(await troubleWith(() => readHandIns(codes.join(' ')))).to.equal('too-long');
  });

  it('fits a year of 40 pupils in 5 MB of UTF-16, and restores it', async () => {
    const random = randomFrom('year');
    const names = Array.from({ length: 40 }, () => lettersFrom(CJK, 3, random));
    const codes = Array.from({ length: 40 }, (_, week) => {
      const homework = { heading: lettersFrom(CJK, 30, random), seed: `w${week}`, lang: 'zh-Hant' };
      const problems = problemsOf(homework);
      const untimed = (index) => {
        const recording = recordingOf(problems[index], random);
        return { ...recording, moves: recording.moves.replace(/\d+f/g, '0f') };
      };
      const recordings = { 1: untimed(1), 4: untimed(4), 8: untimed(8) };
      const given = problems.map(({ answer }, index) => (recordings[index] ? '1' : answer));
      const missed = problems.map((_, index) => (recordings[index] ? `add-mixed-${index + 1}` : ''));
      return names.map((pupil, index) => {
        const times = problems.map(() => 4000 + random(40_000));
        const startedAt = START + week * 604_800_000 + random(400_000_000);
        return handInCode(homework, {
          pupil,
          sender: `abc${index}`,
          startedAt,
          given,
          times,
          missed,
          recordings,
        });
      });
    });
    const { arrivals } = await readArrivals(codes.flat().join('\n'), nameOf);
    const tab = new SchoolTab().edit((register) => arrivals.reduce(withArrival, register));
    const { register } = tab.school;
    expect([register.pupils.length, register.entries.length]).to.eql([40, 1600]);
    expect(2 * tab.device.text.length).to.be.below(4_000_000);

    const backup = await readBackup(openFile(writeBackup(register)).class, nameOf);
    const restored = new SchoolTab().edit((empty) => withRestored(empty, backup)).school.register;
    expect({ ...restored, backedUp: register.backedUp }).to.eql(register);
  });
});
