/** Skips an animation to its end, unless it has been cancelled. */
export function finish(animation: Animation): void {
  if (animation.playState !== 'idle') animation.finish();
}

/**
 * Resolves when the animations have finished or been cancelled. A hidden tab, a subtree that is not rendered
 * and a busy machine may not tick them, so the clock has the last word, and ends them.
 */
export async function rest(animations: readonly Animation[]): Promise<void> {
  const lengths = animations.map(
    ({ effect, playbackRate }) => Number(effect?.getComputedTiming().endTime) / playbackRate,
  );
  const timer = setTimeout(() => animations.forEach(finish), Math.max(0, ...lengths) + 250);
  await Promise.allSettled(animations.map(({ finished }) => finished));
  clearTimeout(timer);
}
