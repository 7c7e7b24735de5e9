import { expect } from 'chai';
import { isReachable, linkTo, routeOf } from '../../../src/elements/school/route.js';
import { LIMITS, pack } from '../../../src/homework/code.js';

const PAGE = 'https://example.org/abacus/';

const routeAt = (end) => routeOf(new URL(PAGE + end));

describe("the school's routes", () => {
  it('reads a place, and what follows it', () => {
    expect(routeAt('#learn')).to.eql({ place: 'learn', rest: '' });
    expect(routeAt('#learn&from=chat')).to.eql({ place: 'learn', rest: '' });
    expect(routeAt('#class/a/b')).to.eql({ place: 'class', rest: 'a/b' });
    for (const end of ['', '#', '?from=chat']) expect(routeAt(end).place).to.equal('home');
  });

  it("has no route for the page's own fragments", () => {
    for (const end of ['#contact', '#learning', '#constructor']) expect(routeAt(end)).to.equal(undefined);
  });

  it('finds a code that is whole, cut, or moved out of the fragment', async () => {
    const [homework, handIn] = [await pack('H', [1, 'a']), await pack('A', [])];
    for (const end of [`#${homework}`, `#${homework.slice(0, -9)}`, `%23${homework}`, `?${homework}`])
      expect(routeAt(end).place, end).to.equal('homework');
    expect(routeAt(`#${handIn}`)).to.eql({ place: 'hand-in', rest: `#${handIn}` });
    expect(routeAt(`?${homework}#`).place).to.equal('home');
  });

  it('leaves a link that is past the limits for the homework page to refuse', () => {
    expect(routeAt(`#${'sPnA1'.repeat(LIMITS.codes + 2)}`).place).to.equal('homework');
  });

  it('tells which addresses a pupil at home could open', () => {
    const hosts = [
      'localhost:8000',
      'pc.local',
      '127.0.0.1',
      '[::1]',
      '10.0.0.2',
      '192.168.1.2',
      '172.16.0.2',
    ];
    expect(hosts.filter((host) => isReachable(`http://${host}/`))).to.eql([]);
    expect(isReachable('file:///school.html')).to.equal(false);
    expect(isReachable(PAGE)).to.equal(true);
  });

  it("keeps a file's path out of a link", () => {
    expect(linkTo('code', PAGE)).to.equal(`${PAGE}#code`);
    expect(linkTo('code', 'file:///home/school.html')).to.equal('code');
  });
});
