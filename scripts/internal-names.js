/**
 * Property names that the cdn files shorten. A name belongs here only if no user, and neither Lit nor the
 * browser, ever sees it, and no code spells it as a string. `npm run test:cdn` runs the elements' tests
 * on the result.
 */
export const internalNames = `
  act addSettings adoptEarlyProperties anchor beam cells changed columnOf commit draw element fallback flags
  focused highlights hints hold locate misfit named notice number places read reader report rod scroller
  shortPlace slider store tabStop takenAsHex takes units unreadable well words write
`
  .trim()
  .split(/\s+/);
