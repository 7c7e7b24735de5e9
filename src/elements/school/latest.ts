import { AbacusError } from '../../model/error.js';

/** The result of some work that takes a moment, such as unpacking a code. Only the latest request counts. */
export class Latest<T> {
  #key?: string;
  #result?: T | AbacusError;

  /** Starts the work if the key is new. There is no result until it ends, and then `onDone` is called. */
  get(key: string, work: () => Promise<T>, onDone: () => void): T | AbacusError | undefined {
    if (key === this.#key) return this.#result;
    this.#key = key;
    this.#result = undefined;
    const settle = (result: T | AbacusError): void => {
      if (key !== this.#key) return;
      this.#result = result;
      onDone();
    };
    void work().then(settle, (error: unknown) =>
      error instanceof AbacusError ? settle(error) : reportError(error),
    );
    return undefined;
  }
}
