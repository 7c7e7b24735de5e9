/** The element, and then the host of each shadow tree around it. */
export function* hostsAround(element: Element | undefined): Generator<Element> {
  for (; element; element = (element.getRootNode() as Partial<ShadowRoot>).host) yield element;
}
