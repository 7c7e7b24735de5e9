import { drillMessages } from '../../locales/drill.js';
import type { DrillOutcome } from '../../sessions/drill/outcome.js';
import { attachFormInternals, type FormInternals } from '../shared/internals.js';

type Host = HTMLElement & { readonly name: string };

/** The drill's part in a form: it sends the outcome, and until there is one, holds the form back. */
export class FormField {
  readonly #host: Host;
  readonly #internals: FormInternals;

  constructor(host: Host) {
    this.#host = host;
    this.#internals = attachFormInternals(host);
  }

  report(outcome: DrillOutcome | undefined, lang: string): void {
    const valueMissing = this.#host.name !== '' && !outcome;
    const message = valueMissing ? drillMessages.in(lang).say('unfinished') : '';
    const anchor = this.#host.shadowRoot?.querySelector<HTMLElement>('.primary, .keypad input');
    this.#internals.setFormValue(outcome ? JSON.stringify(outcome) : null);
    this.#internals.setValidity({ valueMissing }, message, anchor ?? undefined);
  }
}
