export const MAX_PROBLEMS = 1000;
export const MAX_CHARACTERS = 50_000;

/** A short list of huge numbers is slow to work too, so the steps of a whole list are limited. */
export const MAX_STEPS = 150_000;
