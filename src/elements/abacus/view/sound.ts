import type { Move } from '../../../model/move.js';

type Mode = readonly [hertz: number, loudness: number, seconds: number];

/** Wood rings briefly at pitches that are not in harmony. */
const MODES: readonly Mode[] = [
  [940, 0.1, 0.05],
  [2150, 0.16, 0.035],
  [3720, 0.07, 0.02],
];

/** A frame cleared at once rattles, but no louder than this many strokes. */
const MOST_CLACKS = 4;

// Browsers allow a page few contexts, so every abacus shares one.
let context: AudioContext | undefined;
/** The tone that will end last. */
let lastTone: { node: OscillatorNode; end: number } | undefined;

/** One clack a move, lower for more beads. */
export function clack(moves: readonly Move[]): void {
  // Before the first gesture a browser would save the sounds up, and play them all at once.
  if (moves.length === 0 || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false)
    return;
  if (!context || context.state === 'closed') {
    context = new AudioContext();
    lastTone = undefined;
  }
  // Each time, because the browser may have suspended it too, for a call or a hidden tab.
  context.resume().catch(() => {});
  for (const [order, { from, to }] of moves.slice(0, MOST_CLACKS).entries()) {
    const pitch = 1.04 - 0.05 * Math.abs(to - from) + 0.06 * Math.random();
    for (const mode of MODES) ring(context, mode, pitch, 0.04 + 0.03 * order);
  }
}

function ring(audio: AudioContext, [hertz, loudness, seconds]: Mode, pitch: number, delay: number): void {
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const node = new OscillatorNode(audio, { frequency: hertz * pitch });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, end);
  node.connect(volume).connect(audio.destination);
  node.start(start);
  node.stop(end);
  if (end >= (lastTone?.end ?? 0)) lastTone = { node, end };
  // A running context keeps the audio hardware awake.
  node.onended = () => {
    if (node === lastTone?.node) audio.suspend().catch(() => {});
  };
}
