import type { Move } from '../../model/move.js';

/** The `detail` of `input` and `change`. */
export interface SuanPanChange {
  readonly value: string;
  readonly previousValue: string;
  readonly moves: readonly Move[];
}

type ChangeEvent<Host> = CustomEvent<SuanPanChange> & { readonly target: Host };

/** A method that adds or removes a listener, and knows what an abacus's `input` and `change` carry. */
export type ListenerMethod<Host, Options> = (
  type: 'input' | 'change',
  listener: (this: Host, event: ChangeEvent<Host>) => unknown,
  options?: boolean | Options,
) => void;
