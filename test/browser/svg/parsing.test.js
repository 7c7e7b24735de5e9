import { expect } from '@open-wc/testing';
import { toSVG } from '../../../src/svg/index.js';
import { fc, forAll } from '../../unit/support/property.js';

function asFile(text) {
  const file = new DOMParser().parseFromString(text, 'image/svg+xml');
  expect(file.querySelector('parsererror')?.textContent).to.equal(undefined);
  return file.documentElement;
}

const inline = (text) => new DOMParser().parseFromString(text, 'text/html').body.firstChild;

describe('toSVG(), read by the browser', () => {
  it('keeps a label as text, in a file and inline #slow', () => {
    const piece = fc.oneof(
      fc.constantFrom(...'<>&"\'@\n\r\t', '<b>', '&amp;', '$&'),
      fc.string({ unit: 'grapheme' }),
    );
    const count = asFile(toSVG()).querySelectorAll('*').length;
    forAll(fc.array(piece), (pieces) => {
      const label = `a${pieces.join('')}`;
      const text = toSVG({ label });
      for (const svg of [asFile(text), inline(text)]) {
        expect(svg.getAttribute('aria-label')).to.equal(label);
        expect(svg.querySelectorAll('*').length).to.equal(count);
      }
    });
  });

  it('replaces the characters that XML cannot hold', () => {
    expect(asFile(toSVG({ label: 'a\0b\ud800' })).getAttribute('aria-label')).to.equal('a\ufffdb\ufffd');
  });
});
