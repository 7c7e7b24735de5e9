// The school's place, which it keeps in the URL's fragment. A fragment is never sent to a server.
import { findCodes } from '../../homework/code.js';
import { catchRefusal } from '../../model/error.js';

const PLACES = [
  'abacus',
  'learn',
  'practise',
  'drill',
  'set',
  'print',
  'project',
  'try',
  'class',
  'me',
] as const;

export interface Route {
  readonly place: (typeof PLACES)[number] | 'home' | 'homework' | 'hand-in';
  /** What follows the place, as in `#print/…`. For a homework or a hand-in, it is the text that holds the code. */
  readonly rest: string;
}

export const HOME: Route = { place: 'home', rest: '' };

/** There is no route for a fragment that belongs to the page around the school. */
export function routeOf({ hash, href }: Pick<Location, 'hash' | 'href'>): Route | undefined {
  const [name, ...rest] = hash.slice(1).split('/');
  const place = PLACES.find((each) => each === name?.split('&')[0]);
  if (place) return { place, rest: rest.join('/') };
  if (hash) return routeToCodeIn(hash);
  if (href.endsWith('#')) return HOME;
  // A messenger may have turned the `#` into something else, so with no fragment, all of the address is searched.
  return routeToCodeIn(href) ?? HOME;
}

function routeToCodeIn(text: string): Route | undefined {
  const found = catchRefusal(() => findCodes(text));
  // A text that is past the limits goes to the homework's page, which says so.
  const kind = Array.isArray(found) ? found[0]?.kind : 'H';
  return kind && { place: kind === 'A' ? 'hand-in' : 'homework', rest: text };
}

/** Whether a pupil at home could open this address. */
export function isReachable(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const isPrivate =
    /^(localhost|.*\.(localhost|local)|\[::1?\]|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/.test(
      hostname,
    );
  return /^https?:$/.test(protocol) && !isPrivate;
}

/** The path of a file on this device would open nothing for anyone else, and may hold its owner's name. */
export function linkTo(code: string, address: string): string {
  return /^https?:/.test(address) ? `${address}#${code}` : code;
}
