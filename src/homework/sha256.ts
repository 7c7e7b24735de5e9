// SHA-256, as in FIPS 180-4. The platform's own is missing on a page that is served over plain HTTP.

/** The standard's eight working words. */
type State = [number, number, number, number, number, number, number, number];

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}

const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime))) as State;
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

const turn = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

export function sha256(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(8 * bytes.length));

  let state = START;
  for (let offset = 0; offset < padded.length; offset += 64) state = mix(state, wordsAt(message, offset));
  const digest = new DataView(new ArrayBuffer(32));
  state.forEach((word, index) => digest.setInt32(4 * index, word));
  return new Uint8Array(digest.buffer);
}

/** A block's 16 words, stretched to one for each round. */
function wordsAt(message: DataView, offset: number): number[] {
  const words = Array.from({ length: 16 }, (_, index) => message.getInt32(offset + 4 * index));
  const back = (count: number): number => words.at(-count) as number;
  while (words.length < ROUNDS.length) {
    const early = turn(back(15), 7) ^ turn(back(15), 18) ^ (back(15) >>> 3);
    const late = turn(back(2), 17) ^ turn(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + early + back(7) + late) | 0);
  }
  return words;
}

function mix(before: State, words: readonly number[]): State {
  const after = words.reduce(([a, b, c, d, e, f, g, h], word, round): State => {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + (ROUNDS[round] as number) + word;
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + majority;
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, before);
  return after.map((word, index) => (word + (before[index] as number)) | 0) as State;
}
