export const FIRST_TITLE = 'Title 0';

/** Gives an app its title, and a new one at each F2: a reason to render again that no abacus has a part in. */
export function followTitle(show: (title: string) => void): void {
  let presses = 0;
  addEventListener('keydown', ({ key }) => key === 'F2' && show(`Title ${++presses}`));
  show(FIRST_TITLE);
  // Markup from a server is there before anything listens to it, so the tests wait for this.
  document.body.classList.add('started');
}
