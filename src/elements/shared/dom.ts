// The abacus edits its elements with these and not through templates, because a page may hold thousands of
// columns.

/** `false` and `undefined` stand for an absent attribute. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/** Writes only the attributes that differ, so that the browser restyles nothing else. */
export function patch(element: Element, attributes: Attributes): void {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  patch(element, attributes);
  element.append(...children);
  return element;
}

/** The class of one of our own tags. Calling it takes a third of the time of `createElement()` or `cloneNode()`. */
export function classOf<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
): new () => HTMLElementTagNameMap[Tag] {
  return customElements.get(tag) as new () => HTMLElementTagNameMap[Tag];
}

export function div(className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  element.append(...children);
  return element;
}

/** The names whose condition holds. */
export function classNames(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}

/** Writes only text that differs, because a live region speaks again if it is given the same text again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function isFullScreen(element: Element): boolean {
  return (element.getRootNode() as Partial<DocumentOrShadowRoot>).fullscreenElement === element;
}

/** Defines a tag, unless another copy of the package on this page has done so. */
export function define(tag: keyof HTMLElementTagNameMap, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
