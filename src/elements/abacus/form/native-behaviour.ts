/** The types of input that Enter submits a form from. */
const FIELD = /^(text|search|tel|url|email|password|date|month|week|time|datetime-local|number)$/;

/**
 * What Enter does in a native input: it presses the form's default button or, with none, submits a form that
 * has no other field. https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission
 */
export function submitImplicitly(field: Element, form: HTMLFormElement): void {
  // `form.elements` leaves out image buttons, and a control that is named "elements" hides it.
  const root = form.getRootNode() as ParentNode;
  const controls = [...root.querySelectorAll<HTMLInputElement>(`button, input, ${field.localName}`)].filter(
    (control) => control.form === form,
  );
  const button = controls.find(({ type }) => type === 'submit' || type === 'image');
  const fields = controls.filter(({ type, localName }) => localName === field.localName || FIELD.test(type));
  if (button) button.click();
  else if (fields.length === 1) form.requestSubmit();
}

/** A page gives the focus away unasked only once. */
const settled = new WeakSet<Document>();

/**
 * Firefox and WebKit pass over the `autofocus` of an element that is defined after the page was read. This
 * does it for them, unless the user or the address has already chosen a place on the page.
 */
export function autofocus(host: HTMLElement): void {
  const page = host.ownerDocument;
  const view = page.defaultView;
  // A page in a frame must not take the focus from the page around it.
  if (!view || view !== view.top) return;
  view.requestAnimationFrame?.(() => {
    if (settled.has(page)) return;
    if (page.activeElement === page.body && !page.querySelector(':target')) host.focus();
    // An abacus in a closed dialog took nothing, and leaves the turn to the next.
    if (page.activeElement !== page.body) settled.add(page);
  });
}
