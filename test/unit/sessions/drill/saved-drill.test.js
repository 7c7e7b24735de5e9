import { expect } from 'chai';
import { restoreDrill, storeDrill } from '../../../../src/sessions/drill/saved-drill.js';
import { data } from '../../support/data.js';
import { fc, forAll } from '../../support/property.js';
import { DrillPupil } from './support.js';

const { run } = new DrillPupil('1; 2; 3; 4').start().session;
const VERSION_1 = data('drill-v1');

describe('a saved drill', () => {
  it('is never written over when it cannot be read', () => {
    const spoilt = fc.tuple(
      fc.constantFrom(...Object.keys(run)),
      fc.constantFrom('1', -1, [], {}, null, [1, 2, 3, 'x']),
    );
    const texts = spoilt.map(([key, value]) =>
      storeDrill(null, 'name', { seed: '', run }).replace(
        JSON.stringify(run),
        JSON.stringify({ ...run, [key]: value }),
      ),
    );
    forAll(fc.oneof(texts, fc.json(), fc.string()), (text) => {
      expect([restoreDrill(text, 'name', 4), storeDrill(text, 'name', { seed: '', run })]).to.eql([
        'damaged',
        undefined,
      ]);
    });
  });

  it('of version 1 opens whole', () => {
    const [flash, list] = Object.keys(VERSION_1.drills);
    const text = JSON.stringify(VERSION_1);
    expect(restoreDrill(text, flash, 10)).to.eql(VERSION_1.drills[flash]);
    expect(restoreDrill(text, list, 2)).to.eql({
      seed: 'reask',
      run: {
        timeFactor: 1,
        startedAt: 1798277946709,
        at: 1,
        since: 1798277946801,
        isShown: false,
        given: ['3', null],
        ms: [92, 0],
        isOver: false,
      },
    });
  });

  it('is written as the fixture of version 1 is, beside the others under its key', () => {
    const text = Object.entries(VERSION_1.drills).reduce(
      (each, [name, saved]) => storeDrill(each, name, saved),
      null,
    );
    expect(JSON.parse(text)).to.eql(VERSION_1);
    expect(restoreDrill(text, 'another', 4)).to.equal(undefined);
  });

  for (const [what, change, reason] of [
    ['a later version', { version: 2 }, 'newer'],
    ['a version that never was', { version: 0 }, 'damaged'],
    ['a list for its drills', { drills: [] }, 'damaged'],
    ['no run', { drills: { name: { seed: '' } } }, 'damaged'],
    [
      'another number of problems',
      { drills: { name: { seed: '', run: { ...run, given: [null] } } } },
      'damaged',
    ],
  ]) {
    it(`is left alone if it has ${what}`, () => {
      const text = JSON.stringify({ ...VERSION_1, ...change });
      expect([restoreDrill(text, 'name', 4), storeDrill(text, 'name', { seed: '', run })]).to.eql([
        reason,
        undefined,
      ]);
    });
  }
});
