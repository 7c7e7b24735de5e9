/** The name that the page gives a control, in the order that browsers use. ARIA cannot cross a shadow root. */
export function nameFromPage(host: HTMLElement): string {
  const root = host.getRootNode() as ParentNode & Partial<NonElementParentNode>;
  const textOf = (nodes: (Node | null | undefined)[]): string =>
    nodes
      .map((node) => node?.textContent)
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  const ids = host.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  return (
    textOf(ids.map((id) => root.getElementById?.(id))) ||
    host.getAttribute('aria-label') ||
    // Not `labels`: that makes a live list, which Chromium visits on every change to the page.
    textOf([...root.querySelectorAll('label')].filter(({ control }) => control === host))
  );
}
