import { expect } from 'chai';
import { cleanName, sameName } from '../../../../src/sessions/school/checks.js';
import { likelyDoubles } from '../../../../src/sessions/school/doubles.js';
import {
  doubtfulSenders,
  entriesOf,
  hardestRules,
  nameOf,
  needsBackup,
  newRegister,
  scoreOf,
  withArrival,
  withJoined,
  withKeptApart,
  withNameApart,
  withNames,
  without,
  withRenamed,
} from '../../../../src/sessions/school/register.js';
import { withRestored } from '../../../../src/sessions/school/restore.js';
import { forSeeds } from '../../support/pupil.js';
import { arrival, checkRestoring, classOf, filing } from './support.js';

describe('a name', () => {
  it('is kept on one line, and no longer than a backup takes', () => {
    const typed = [
      ' Ann\n\u202eLee\u200b ',
      'e\u0301',
      'علی\u200cرضا',
      '\u3164\u2800\u200d',
      '𠮷'.repeat(50),
    ];
    expect(typed.map(cleanName)).to.eql(['Ann Lee', 'é', 'علی\u200cرضا', '', '𠮷'.repeat(40)]);
  });

  it('is the same in any case, width or spacing, but not with another accent', () => {
    const pairs = [
      ['ANN', 'ａｎｎ'],
      ['李 明', '李明'],
      ['A\u200dnn', 'Ann'],
      ['Zoe', 'Zoé'],
    ];
    expect(pairs.map(([a, b]) => sameName(a, b))).to.eql([true, true, true, false]);
  });
});

describe('a class', () => {
  it('files a hand-in once, under the name on its list', () => {
    const listed = withNames(newRegister(0), ['Ann', '', 'Ben', '\u3164']);
    const repacked = arrival('ANN', 'a', 'w1', 1, { code: 'other' });
    expect(filing([arrival('ANN', 'a'), repacked, arrival('Cy', 'c')].reduce(withArrival, listed))).to.eql([
      'Ann a',
      'Ben',
      'Cy c',
    ]);
  });

  it('asks about two senders of one name, and follows the answer', () => {
    const both = classOf(arrival('Ann', 'a'), arrival('Ann', 'b'));
    expect(doubtfulSenders(both, both.pupils[0])).to.eql(['a', 'b']);
    const one = withJoined(both, 1, 1);
    expect(doubtfulSenders(one, one.pupils[0])).to.eql([]);
    const later = ['b', 'a', 'c'].map((sender) => arrival('Ann', sender, 'w2'));
    const apart = later.reduce(withArrival, withKeptApart(one, 1, 'b'));
    expect(filing(apart)).to.eql(['Ann a a', 'Ann b b', 'Ann c']);
    expect(apart.pupils.map((pupil) => nameOf(apart, pupil))).to.eql(['Ann (1)', 'Ann (2)', 'Ann (3)']);
  });

  it('keeps a sender apart under each of the names that they have used', () => {
    const joined = withJoined(classOf(arrival('Ann', 'a'), arrival('Ann', 'b'), arrival('Anne', 'b')), 1, 2);
    expect(filing(withArrival(withKeptApart(joined, 1, 'b'), arrival('Anne', 'b', 'w2')))).to.eql([
      'Ann a',
      'Ann b b b',
    ]);
  });

  it('still finds a pupil by a joined or an earlier name', () => {
    const renamed = withRenamed(
      withJoined(classOf(arrival('Ann', 'a'), arrival('Anne', 'b')), 1, 2),
      1,
      'Ann L',
    );
    expect(filing(withArrival(renamed, arrival('Anne', 'b', 'w2')))).to.eql(['Ann L a b b']);
    expect(nameOf(renamed, withRenamed(renamed, 1, ' ').pupils[0])).to.equal('Ann L');
  });

  it('deletes a pupil, a week or a hand-in, and nothing else', () => {
    const register = classOf(arrival('Ann', 'a'), arrival('Ben', 'b'), arrival('Ben', 'c', 'w2'));
    const deletions = [{ pupil: 2 }, { week: 'w1' }, { code: register.entries[2].code }];
    expect(deletions.map((what) => filing(without(register, what)))).to.eql([
      ['Ann a'],
      ['Ann', 'Ben c'],
      ['Ann a', 'Ben b'],
    ]);
  });

  it('counts the pupils who missed a rule, and lists the latest attempt first', () => {
    const missing = (name, at, ...missed) => arrival(name, name, 'w1', at, { missed });
    const register = classOf(missing('Ann', 1, 'x'), missing('Ann', 2, 'x', 'y'), missing('Ben', 1, 'y'));
    expect(hardestRules(register, 'w1')).to.eql([
      { rule: 'y', pupils: 2 },
      { rule: 'x', pupils: 1 },
    ]);
    expect(entriesOf(register, 'w1', 1).map((entry) => [entry.startedAt, scoreOf(entry)])).to.eql([
      [2, 2],
      [1, 2],
    ]);
  });

  it('asks for a backup after five days or fifteen changes', () => {
    const DAY = 86_400_000;
    const states = [
      [0, 9 * DAY],
      [1, 4 * DAY],
      [1, 5 * DAY],
      [15, 0],
    ];
    expect(states.map(([changes, now]) => needsBackup({ backedUp: { at: 0, changes } }, now))).to.eql([
      false,
      false,
      true,
      true,
    ]);
  });

  it('puts a backup’s weeks where they belong', () => {
    const weeks = (...ids) => classOf(...ids.map((id) => arrival('Ann', 'a', id)));
    const order = (a, b) =>
      withRestored(a, b)
        .weeks.map(({ id }) => id)
        .join('');
    expect([order(weeks('3'), weeks('1', '2')), order(weeks('2'), weeks('1', '2', '3'))]).to.eql([
      '321',
      '321',
    ]);
  });

  it('loses nothing by joining, keeping apart, renaming or restoring twice', () =>
    forSeeds(75, checkRestoring));
});

describe('names that are alike', () => {
  const listed = (...names) => withNames(newRegister(0), names);
  const namesIn = ({ pupils }) => pupils.map(({ names }) => names.join());

  it('are two pupils in one list, and nobody new when the list comes again', () => {
    expect(namesIn(withNames(listed('Ann', 'ann', 'Ben'), ['ANN', 'Ann', 'Ben', 'Cy']))).to.eql([
      'Ann',
      'ann',
      'Ben',
      'Cy',
    ]);
  });

  it('are pointed out, until both hand in one homework or the teacher answers', () => {
    const hints = (register) => [...likelyDoubles(register).values()].map(({ names }) => names[0]);
    const after = (...names) =>
      names.map((name) => arrival(name, name)).reduce(withArrival, listed('Zoë', 'Omar', 'Li'));
    for (const name of ['Zoe', 'Zoey', 'Joe']) expect(hints(after(name))).to.eql(['Zoë']);
    expect(hints(after('Oma'))).to.eql(['Omar']);
    expect(hints(after('Lu', 'Amir', 'Zoe', 'Zoë'))).to.eql([]);
    expect(hints(withJoined(after('Zoe'), 4, 4))).to.eql([]);
  });

  it('are parted after a join, in the teacher’s spelling', () => {
    const before = [arrival('mei', 'a'), arrival('may', 'b')].reduce(withArrival, listed('Mei', 'May'));
    const joined = withJoined(before, 1, 2);
    const parted = withNameApart(joined, 1, 'May');
    expect([namesIn(parted), parted.entries]).to.eql([['Mei', 'May'], before.entries]);
    expect(withNameApart(joined, 1, 'Mei')).to.equal(joined);
    expect(namesIn(withKeptApart(joined, 1, 'b')).at(-1)).to.equal('May');
  });
});
