import { drillMessages } from '../../locales/drill.js';
import type { DrillOutcome } from '../../sessions/drill/outcome.js';
import { attachFormInternals, type FormInternals } from '../shared/internals.js';
import { DrillSettings } from './drill-settings.js';

/** The drill's part in a form: it sends the outcome, and until there is one, holds the form back. */
export abstract class DrillField extends DrillSettings {
  /** @internal */
  static formAssociated = true;

  readonly #internals = attachFormInternals(this);

  /** `valueMissing` is true while a drill that has a `name` is not finished. */
  get validity(): ValidityState {
    return this.reportToForm().validity;
  }

  /** Why it is invalid, in the page's language. */
  get validationMessage(): string {
    return this.reportToForm().validationMessage;
  }

  /** Whether a form checks it before submitting. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** Whether it is valid. If not, it fires `invalid`. */
  checkValidity(): boolean {
    return this.reportToForm().checkValidity();
  }

  /** The same, and it tells the pupil why. */
  reportValidity(): boolean {
    return this.reportToForm().reportValidity();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** @internal What is sent, and what the browser keeps for Back. */
  protected abstract formReport(): { outcome?: DrillOutcome; state: string | null };

  /** @internal */
  protected reportToForm(): FormInternals {
    const { outcome, state } = this.formReport();
    const valueMissing = this.name !== '' && this.answerBy !== 'class' && !outcome;
    const message = valueMissing ? drillMessages.in(this.notation.lang).say('unfinished') : '';
    const anchor = this.shadowRoot?.querySelector<HTMLElement>('.primary, .keypad input');
    this.#internals.setFormValue(outcome ? JSON.stringify(outcome) : null, state);
    this.#internals.setValidity({ valueMissing }, message, anchor ?? undefined);
    return this.#internals;
  }
}
