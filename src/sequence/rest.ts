/**
 * Resolves when the animations have finished or been cancelled. A hidden tab and a subtree that is not
 * rendered may never tick them, so the clock has the last word.
 */
export async function rest(animations: readonly Animation[]): Promise<void> {
  if (animations.length === 0) return;
  const longest = Math.max(
    ...animations.map(
      ({ effect, playbackRate }) => Number(effect?.getComputedTiming().endTime) / playbackRate,
    ),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([
    Promise.allSettled(animations.map(({ finished }) => finished)),
    new Promise((resolve) => (timer = setTimeout(resolve, longest + 250))),
  ]);
  clearTimeout(timer);
}
