/** Every message that is a function is given this too. A language that has digits of its own needs it. */
export interface Counting {
  /** Writes a count in the page's digits. */
  write: (count: number) => string;
}
