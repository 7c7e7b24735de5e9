/** The name that the page gives a control, in the order that browsers use. ARIA cannot cross a shadow root. */
export function nameFromPage(host: HTMLElement): string {
  const root = host.getRootNode() as ParentNode & Partial<NonElementParentNode>;
  const ids = host.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const nameFrom = (sources: Element[]): string =>
    sources
      // A source that is itself hidden is read whole, as browsers read it.
      .map((source) => spokenText(source, host, source.childElementCount > 0 && !isHidden(source)))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  return (
    nameFrom(ids.flatMap((id) => root.getElementById?.(id) ?? [])) ||
    host.getAttribute('aria-label') ||
    // Not `labels`: that makes a live list, which Chromium visits on every change to the page.
    nameFrom([...root.querySelectorAll('label')].filter(({ control }) => control === host))
  );
}

/** What a screen reader would read of a node, without the control that is being named. */
function spokenText(node: Node, host: Element, skipsHidden: boolean): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent ?? '';
  if (node.nodeType !== node.ELEMENT_NODE || node === host) return '';
  const element = node as Element;
  if (element.matches('script, style') || (skipsHidden && isHidden(element))) return '';
  if (element.matches('br')) return ' ';
  const label = element.getAttribute('aria-label') || element.getAttribute('alt');
  if (label) return ` ${label} `;
  return [...element.childNodes].map((child) => spokenText(child, host, skipsHidden)).join('');
}

function isHidden(element: Element): boolean {
  if (element.matches('[hidden], [aria-hidden="true"]')) return true;
  const { display, visibility } = getComputedStyle(element);
  return display === 'none' || visibility === 'hidden';
}
