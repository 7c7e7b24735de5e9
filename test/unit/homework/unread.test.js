import { expect } from 'chai';
import { pack } from '../../../src/homework/code.js';
import { unreadIn } from '../../../src/homework/unread.js';

const [mei, omar] = await Promise.all(['Mei', 'Omar'].map((name) => pack('A', [name])));
const cut = `Week · Omar\n${omar.slice(0, -6)}`;

describe('what is unread in a chat', () => {
  it('is only the damaged message, though the others are wrapped or quoted', () => {
    const wrapped = `Week · Mei\n${mei.slice(0, 9)}\n> ${mei.slice(9)}`;
    expect(unreadIn(`Hello\n${wrapped}\nThanks\n${cut}\n${wrapped}`, [mei], 1)).to.equal(cut);
    expect(unreadIn(`${mei}\n${cut}`, [mei], 1)).to.equal(cut);
    expect(unreadIn(`${omar.slice(0, -6)}\n${wrapped}`, [mei], 1)).to.equal(omar.slice(0, -6));
  });

  it('is all of it where the messages cannot be parted', () => {
    expect(unreadIn(`${cut} ${mei}`, [mei], 1)).to.equal(`${cut} ${mei}`);
    expect(unreadIn(cut, [], 1)).to.equal(cut);
  });
});
