import { expect } from 'chai';
import {
  NEW_FAMILY,
  profileOf,
  withoutProfile,
  withOwnHomework,
  withProfile,
  withPupilNamed,
} from '../../../../src/sessions/school/family.js';
import { withArrival, withJoined, without, withRenamed } from '../../../../src/sessions/school/register.js';
import { data } from '../../support/data.js';
import { forSeeds } from '../../support/pupil.js';
import { Device } from '../../support/storage.js';
import { arrival, checkTabs, classOf, filing, SchoolTab } from './support.js';

const SAVED = data('store-v5');
const named = (name) => (family) => withPupilNamed(family, name, name.toLowerCase());
const opening = (pupil, id, startedAt) => (family) =>
  withOwnHomework(family, pupil, {
    id,
    code: id,
    heading: id,
    ...(startedAt && { handIn: { code: id, startedAt, correct: 1, total: 1 } }),
  });
const namesIn = ({ profiles }) =>
  profiles.map(({ name, homework }) => [name, ...homework.map(({ id }) => id)].join(' '));

/** One tab's write is refused, and another tab saves before it can. It gives what is stored in the end. */
function afterConflict(shared, refused, other) {
  const device = new Device();
  const tab = shared(new SchoolTab(device));
  device.isFull = true;
  expect(refused(tab).trouble).to.equal('blocked');
  device.isFull = false;
  other(new SchoolTab(device));
  expect(tab.update().trouble).to.equal(undefined);
  return new SchoolTab(device).school;
}

describe('a family', () => {
  it('gives the work so far to the first who is named, and the turn to a name that it knows', () => {
    const family = [
      opening('first', 'h1'),
      named('Ann'),
      named('Ben'),
      opening('ben', 'h2'),
      opening('gone', 'h3'),
      named('ANN'),
    ].reduce((each, edit) => edit(each), NEW_FAMILY);
    expect([namesIn(family), profileOf(family).name]).to.eql([['Ann h1', 'Ben h2'], 'Ann']);
    expect(profileOf(withoutProfile(family, 'first')).name).to.equal('Ben');
    expect(['ben', 'first'].reduce(withoutProfile, family)).to.eql(NEW_FAMILY);
    expect(namesIn(withProfile(family, { ...profileOf(family), id: 'copy' }))).to.have.length(3);
  });

  it('keeps a hand-in when its homework is opened again', () => {
    const done = opening('first', 'h1', '2026')(opening('first', 'h0')(NEW_FAMILY));
    expect(opening('first', 'h1')(done)).to.eql(done);
  });
});

describe('the school’s storage', () => {
  it('of version 5 opens whole, and keeps the other lessons’ work', () => {
    const device = new Device(JSON.stringify(SAVED));
    const tab = new SchoolTab(device);
    const { family, register } = SAVED.school;
    expect([tab.do('tick').change((school) => school).school, device.writes]).to.eql([
      { family, register },
      0,
    ]);
    tab.editFamily(named('Cy'));
    expect({ ...JSON.parse(device.text), school: {} }).to.eql({ ...SAVED, school: {} });
  });

  it('is not written until something changes, and never over what it cannot read', () => {
    expect(new SchoolTab().device.writes).to.equal(0);
    const { family, register } = SAVED.school;
    const schools = [
      { register },
      { family: { ...family, current: 'nobody' } },
      { family: { ...family, frame: { toString: 1 } } },
      { family: { ...family, profiles: [{ ...family.profiles[0], homework: [null] }] } },
      { family, register: null },
      { family, register: { ...register, entries: [null] } },
    ];
    for (const store of [...schools.map((school) => ({ ...SAVED, school })), { ...SAVED, version: 99 }]) {
      const device = new Device();
      const tab = new SchoolTab(device);
      device.text = JSON.stringify(store);
      expect([tab.editFamily(named('Cy')).trouble, device.writes]).to.eql([
        store.version === 99 ? 'newer' : 'damaged',
        0,
      ]);
    }
  });

  it('keeps both hand-ins when two tabs write before either hears of the other', () => {
    const device = new Device();
    const first = new SchoolTab(device).edit(() => classOf(arrival('Ann', 'a')));
    const second = new SchoolTab(device);
    const stale = device.text;
    first.edit((register) => withArrival(register, arrival('Ben', 'b')));
    device.text = stale;
    second.edit((register) => withArrival(register, arrival('Cy', 'c')));
    for (const tab of [first, second]) expect(filing(tab.school.register)).to.eql(['Ann a', 'Cy c', 'Ben b']);
  });

  const edit = (change) => (tab) => tab.edit(change);
  const arriving = (...details) => edit((register) => withArrival(register, arrival(...details)));
  const deleteClass = (tab) => tab.change(({ family }) => ({ family }));
  const CLASSES = {
    'a deleted pupil stays deleted': [
      edit((each) => without(each, { pupil: 2 })),
      arriving('Cy', 'c'),
      ['Ann a', 'Cy c'],
    ],
    'a join holds': [edit((each) => withJoined(each, 1, 2)), arriving('Ben', 'b', 'w2'), ['Ann a b b']],
    'a new name holds': [
      edit((each) => withRenamed(each, 1, 'Anne')),
      arriving('Ann', 'a', 'w2'),
      ['Anne a a', 'Ben b'],
    ],
    'a pupil whom both add is one': [
      arriving('Cy', 'c'),
      arriving('Cy', 'c', 'w2'),
      ['Ann a', 'Ben b', 'Cy c c'],
    ],
    'a new hand-in outlives its week': [
      edit((each) => without(each, { week: 'w1' })),
      arriving('Cy', 'c'),
      ['Ann', 'Ben', 'Cy c'],
    ],
    'a deleted class stays deleted': [deleteClass, edit((each) => withRenamed(each, 1, 'Anne')), undefined],
    'a new hand-in outlives its class': [deleteClass, arriving('Ann', 'a', 'w2'), ['Ann a']],
  };
  for (const [name, [one, other, expected]] of Object.entries(CLASSES)) {
    it(`after a refused write in either tab, ${name}`, () => {
      const shared = edit(() => classOf(arrival('Ann', 'a'), arrival('Ben', 'b')));
      for (const { register } of [afterConflict(shared, one, other), afterConflict(shared, other, one)])
        expect(register && filing(register)).to.eql(expected);
    });
  }

  const edits =
    (...changes) =>
    (tab) =>
      changes.reduce((each, change) => each.editFamily(change), tab);
  const deleting = (id) => (family) => withoutProfile(family, id);
  const two = edits(named('Ann'), named('Ben'));
  const FAMILIES = {
    'each pupil’s homework is kept': [
      two,
      edits(opening('ben', 'h1')),
      edits(opening('first', 'h2')),
      ['Ann h2', 'Ben h1'],
    ],
    'a deleted profile stays deleted': [two, edits(deleting('ben')), edits(opening('ben', 'h1')), ['Ann']],
    'both profiles can be deleted': [two, edits(deleting('ben')), edits(deleting('first')), ['']],
    'the last profile stays deleted': [
      edits(named('Ann')),
      edits(deleting('first')),
      edits(opening('first', 'h1')),
      [''],
    ],
    'two first pupils stay two': [edits(), edits(named('Ann')), edits(named('Ben')), ['Ann', 'Ben']],
  };
  for (const [name, [shared, one, other, expected]] of Object.entries(FAMILIES)) {
    it(`after a refused write in either tab, ${name}`, () => {
      for (const { family } of [afterConflict(shared, one, other), afterConflict(shared, other, one)])
        expect(namesIn(family)).to.have.members(expected);
    });
  }

  it('after a refused write in either tab, the later hand-in is the one to send', () => {
    const [none, early, late] = [undefined, '2026-01', '2026-02'].map((time) =>
      edits(opening('ben', 'h1', time)),
    );
    for (const pair of [
      [early, late],
      [late, early],
      [none, late],
      [late, none],
    ])
      expect(profileOf(afterConflict(two, ...pair).family).homework[0].handIn.startedAt).to.equal('2026-02');
  });

  it('loses no hand-in and brings none back, whatever two tabs do', () => forSeeds(50, checkTabs));
});
