// The abacus edits its elements with these and not through templates. A page may hold thousands of
// columns, and this way they mount and update faster, from a script that is 3 kB lighter.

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

export function div(classes: string, ...children: (Node | string)[]): HTMLElement {
  return create('div', { class: classes }, ...children);
}

/** The names whose condition holds. */
export function names(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
