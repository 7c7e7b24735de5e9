import { expect } from 'chai';
import { schoolLesson } from '../../../../src/sessions/school/lesson.js';
import {
  keyOfWork,
  newRegister,
  withArrival,
  withJoined,
  withKeptApart,
  withNames,
  withRenamed,
} from '../../../../src/sessions/school/register.js';
import { withRestored } from '../../../../src/sessions/school/restore.js';
import { isRegister } from '../../../../src/sessions/school/saved-register.js';
import { pick } from '../../support/pupil.js';
import { Device, Tab } from '../../support/storage.js';

export function arrival(name, sender = name, week = 'w1', startedAt = 1, more = {}) {
  const entry = {
    code: `${name} ${sender} ${week} ${startedAt}`,
    week,
    name,
    sender,
    startedAt,
    attempt: 1,
    marks: '101',
    ms: 9,
    timeFactor: 1,
    missed: [],
  };
  return { week: { id: week, code: week, heading: week }, entry: { ...entry, ...more } };
}

export const classOf = (...arrivals) => arrivals.reduce(withArrival, newRegister(0));

/** Each pupil's name on show, with the senders of their hand-ins. */
export const filing = ({ pupils, entries }) =>
  pupils.map(({ id, names }) =>
    [names[0], ...entries.filter(({ pupil }) => pupil === id).map(({ sender }) => sender)].join(' '),
  );

export class SchoolTab extends Tab {
  constructor(device = new Device()) {
    super(schoolLesson, device, { storageKey: 'key' });
  }

  get school() {
    return this.update().session.school;
  }

  change(change) {
    return this.do('change', { change });
  }

  edit(edit) {
    return this.change((school) => ({ ...school, register: edit(school.register ?? newRegister(0)) }));
  }

  editFamily(edit) {
    return this.change((school) => ({ ...school, family: edit(school.family) }));
  }
}

const NAMES = ['Ann', 'ann', 'Anne', 'Ben', '李 明', '李明'];
const workIn = ({ entries }) => entries.map(keyOfWork).sort();

/** Any change but a deletion. */
function changedAtRandom(register, random) {
  const anyId = () => register.pupils[random(register.pupils.length + 1)]?.id ?? 99;
  const [name, sender] = [pick(random, NAMES), `s${random(3)}`];
  const arrive = () => withArrival(register, arrival(name, sender, `w${random(3)}`, random(2)));
  return pick(random, [
    arrive,
    arrive,
    arrive,
    () => withNames(register, [name]),
    () => withJoined(register, anyId(), anyId()),
    () => withKeptApart(register, anyId(), sender),
    () => withRenamed(register, anyId(), name),
  ])();
}

function expectSound(register) {
  const { pupils, weeks, entries } = register;
  expect(isRegister(register)).to.equal(true);
  for (const keys of [pupils.map(({ id }) => id), weeks.map(({ id }) => id), workIn(register)])
    expect(new Set(keys).size).to.equal(keys.length);
  const isFiled = ({ pupil, week }) =>
    pupils.some(({ id }) => id === pupil) && weeks.some(({ id }) => id === week);
  expect(entries.filter((entry) => !isFiled(entry))).to.eql([]);
}

function expectKept(before, after) {
  expectSound(after);
  expect(workIn(after)).to.include.members(workIn(before));
  const namesIn = ({ pupils }) => pupils.flatMap(({ names }) => names);
  expect(namesIn(after)).to.include.members(namesIn(before));
}

function grown(start, steps, random) {
  let register = start;
  for (let step = 0; step < steps; step++) {
    const before = register;
    register = changedAtRandom(before, random);
    expectKept(before, register);
  }
  return register;
}

export function checkRestoring(random) {
  const earlier = grown(newRegister(0), 8, random);
  const backup = grown(earlier, 8, random);
  expect(withRestored(newRegister(0), backup)).to.eql({ ...backup, backedUp: newRegister(0).backedUp });
  expect(withRestored(backup, backup)).to.eql(backup);
  const used = grown(pick(random, [earlier, newRegister(0)]), 6, random);
  const once = withRestored(used, backup);
  expectKept(used, once);
  expectKept(backup, once);
  expect(once.entries.slice(0, used.entries.length)).to.eql(used.entries);
  const twice = withRestored(once, backup);
  expect([filing(twice), twice.weeks]).to.eql([filing(once), once.weeks]);
}

/** Two tabs work on one class while storage is full now and then. One of them deletes hand-ins that are saved. */
export function checkTabs(random) {
  const device = new Device();
  const tabs = [new SchoolTab(device), new SchoolTab(device)];
  const kept = new Set();
  for (let step = 0; step < 16; step++) {
    const tab = pick(random, tabs);
    // Only the first tab is ever refused, so it always has a saved class to compare with.
    device.isFull = tab === tabs[0] && random(2) === 0;
    const next = arrival(pick(random, NAMES), `s${random(3)}`, `w${random(2)}`, 10 + step);
    tab.edit((register) => withArrival(changedAtRandom(register, random), next));
    kept.add(next.entry.code);
    if (tab === tabs[1] && random(2) === 0) {
      const { code } = pick(
        random,
        tab.school.register.entries.filter(({ startedAt }) => startedAt >= 10),
      );
      tab.edit((register) => ({
        ...register,
        entries: register.entries.filter((entry) => entry.code !== code),
      }));
      kept.delete(code);
    }
  }
  device.isFull = false;
  const [first, second, reopened] = [tabs[0].school, tabs[1].school, new SchoolTab(device).school].map(
    ({ register }) => register,
  );
  expectSound(reopened);
  expect([first, second]).to.eql([reopened, reopened]);
  expect(reopened.entries.filter(({ startedAt }) => startedAt >= 10).map(({ code }) => code)).to.have.members(
    [...kept],
  );
}
