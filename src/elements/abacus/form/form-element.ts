import { ReactiveElement } from 'lit';
import { attachFormInternals, type FormInternals } from '../../shared/internals.js';
import { flag } from '../../shared/readers.js';
import { observe, Settings } from '../../shared/settings.js';

/** What a control tells its form. */
export interface FormReport {
  readonly value: string;
  /** What the browser keeps, for when the user comes back to the page. */
  readonly state: string;
  readonly flags: ValidityStateFlags;
  /** Empty when no flag is set. */
  readonly message: string;
  /** Where the browser shows the message. */
  readonly anchor?: HTMLElement;
}

/** The members that every native form control has. */
export abstract class FormElement extends ReactiveElement {
  /** @internal */
  static formAssociated = true;

  static {
    for (const attribute of ['disabled', 'readonly', 'required']) observe(this.prototype, attribute);
  }

  /** @internal */
  protected readonly settings = new Settings(this, () => this.#reportIfWatched());

  readonly #internals = attachFormInternals(this);
  #customError = '';

  /**
   * The name that the value is submitted under.
   * @attr
   */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (typeof name === 'string' || typeof name === 'number') this.setAttribute('name', name);
    else this.removeAttribute('name');
  }

  /**
   * Dims the abacus, ignores the user, and leaves the value out of the form.
   * @attr
   * @default false
   */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute('disabled', Boolean(disabled));
  }

  /**
   * Makes the abacus a picture of its number. The value is still submitted.
   * @attr readonly
   * @default false
   */
  get readOnly(): boolean {
    return this.#hasFlag('readonly');
  }

  set readOnly(readOnly: boolean) {
    this.#setFlag('readonly', readOnly);
  }

  /**
   * Keeps the form from being submitted while the value is zero.
   * @attr
   * @default false
   */
  get required(): boolean {
    return this.#hasFlag('required');
  }

  set required(required: boolean) {
    this.#setFlag('required', required);
  }

  /** The form that owns it. Assigning an id sets the `form` attribute. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  // React assigns to any property that has the name of a prop.
  set form(id: HTMLFormElement | string | null | undefined) {
    if (typeof id === 'string') this.setAttribute('form', id);
    else if (id == null) this.removeAttribute('form');
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return this.#internals.labels;
  }

  /**
   * `badInput` after an unreadable write, or while what was typed is refused; `rangeOverflow` or
   * `stepMismatch` for a number that does not fit; `valueMissing` at zero, if it is `required`.
   */
  get validity(): ValidityState {
    return this.#report().validity;
  }

  /** Why it is invalid, in the page's language. */
  get validationMessage(): string {
    return this.#report().validationMessage;
  }

  /** Whether a form checks it before submitting. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** Whether it is valid. Fires `invalid` if not. */
  checkValidity(): boolean {
    return this.#report().checkValidity();
  }

  /** The same, and shows the user the message. */
  reportValidity(): boolean {
    return this.#report().reportValidity();
  }

  /** Makes it invalid with the page's own message, until this is called with `''`. */
  setCustomValidity(message: string): void {
    this.#customError = String(message ?? '');
    this.settings.notify();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#report();
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.settings.notify();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** @internal */
  protected abstract formReport(): FormReport;

  protected override updated(): void {
    // The browser would read readonly="false" as on, and skip validation.
    if (!this.readOnly) this.removeAttribute('readonly');
    // The anchor and the language may be new.
    this.#report();
  }

  #hasFlag(attribute: string): boolean {
    return Boolean(flag.read(this.getAttribute(attribute)));
  }

  #setFlag(attribute: string, asked: unknown): void {
    if (flag.read(asked)) this.setAttribute(attribute, '');
    else this.removeAttribute(attribute);
  }

  /** A form and `:invalid` are current at once, before any render. Off the page, only the getters can ask. */
  #reportIfWatched(): void {
    if (this.isConnected || this.form) this.#report();
  }

  #report(): FormInternals {
    const { value, state, flags, message, anchor } = this.formReport();
    const customError = this.#customError !== '';
    this.#internals.setFormValue(value, state);
    this.#internals.setValidity({ ...flags, customError }, this.#customError || message, anchor);
    return this.#internals;
  }
}
