/** The name that the page gives a control, in the order that browsers use. ARIA cannot cross a shadow root. */
export function nameFromPage(host: HTMLElement, labels: NodeList): string {
  const root = host.getRootNode() as Partial<Document>;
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
    textOf([...labels])
  );
}
