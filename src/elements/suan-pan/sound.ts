import type { Move } from '../../model/move.js';

/** Wood rings briefly at pitches that are not in harmony: hertz, loudness and seconds for each. */
const MODES = [
  [940, 0.1, 0.05],
  [2150, 0.16, 0.035],
  [3720, 0.07, 0.02],
] as const;

/** A frame cleared at once rattles, but no louder than this many strokes. */
const MOST_CLACKS = 4;

// Browsers allow a page few contexts, so every abacus shares one.
let context: AudioContext | undefined;
let ringing = 0;

/** One clack a move, lower for more beads. */
export function clack(moves: readonly Move[]): void {
  // Before the first gesture a browser would save the sounds up, and play them all at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  moves.slice(0, MOST_CLACKS).forEach(({ from, to }, order) => {
    const pitch = 1.04 - 0.05 * Math.abs(to - from) + 0.06 * Math.random();
    for (const [hertz, loudness, seconds] of MODES)
      ring(hertz * pitch, loudness, seconds, 0.04 + 0.03 * order);
  });
}

function ring(frequency: number, loudness: number, seconds: number, delay: number): void {
  const audio = (context ??= new AudioContext());
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
  // A running context keeps the audio hardware awake.
  if (ringing++ === 0) void audio.resume();
  tone.onended = () => --ringing || void audio.suspend();
}
