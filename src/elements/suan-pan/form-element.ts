import { flag } from '../shared/readers.js';
import { SettingsElement } from '../shared/settings-element.js';

/** What a control tells its form. */
export interface FormReport {
  readonly value: string;
  readonly flags: ValidityStateFlags;
  /** Empty when no flag is set. */
  readonly message: string;
  /** Where the browser shows the message. */
  readonly anchor?: HTMLElement;
}

/** The members that every native form control has. */
export abstract class FormElement extends SettingsElement {
  /** @internal */
  static formAssociated = true;

  static {
    this.observe({ readonly: null });
  }

  readonly #internals = this.attachInternals();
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
    return Boolean(flag.read(this.getAttribute('readonly')));
  }

  set readOnly(readOnly: boolean) {
    this.toggleAttribute('readonly', Boolean(flag.read(readOnly)));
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

  /** `badInput` after an unreadable write; `rangeOverflow` or `stepMismatch` while the value does not fit. */
  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /** Why it is invalid, in the page's language. */
  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  /** Whether a form checks it before submitting. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** Whether it is valid. Fires `invalid` if not. */
  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  /** The same, and shows the user the message. */
  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** Makes it invalid with the page's own message, until this is called with `''`. */
  setCustomValidity(message: string): void {
    this.#customError = String(message ?? '');
    this.changed();
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.changed();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** @internal */
  protected abstract report(): FormReport;

  /** @internal What Enter does in a native input: it presses the form's default button. */
  protected submit(): void {
    const controls = [...(this.form?.elements ?? [])] as HTMLButtonElement[];
    controls.find(({ type }) => type === 'submit')?.click();
  }

  /** @internal The form is current at once, before any render. */
  protected override changed(): void {
    super.changed();
    this.#tellForm();
  }

  protected override updated(): void {
    // The browser would read readonly="false" as on, and skip validation.
    if (!this.readOnly) this.removeAttribute('readonly');
    // The anchor and the language may be new.
    this.#tellForm();
  }

  #tellForm(): void {
    const { value, flags, message, anchor } = this.report();
    const customError = this.#customError !== '';
    this.#internals.setFormValue(value);
    this.#internals.setValidity({ ...flags, customError }, this.#customError || message, anchor);
  }
}
