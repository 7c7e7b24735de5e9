import manifest from '../../custom-elements.json';

/** An attribute, member, event, slot, part or CSS property. */
export interface Entry {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  /** As source code: `'decimal'` has its quotes. */
  readonly default?: string;
}

export interface Member extends Entry {
  readonly kind: string;
  readonly attribute?: string;
  readonly readonly?: boolean;
  readonly parameters?: readonly (Entry & { readonly optional?: boolean })[];
  readonly return?: Pick<Entry, 'type'>;
}

export interface Declaration {
  readonly tagName?: string;
  readonly attributes?: readonly (Entry & { readonly fieldName?: string })[];
  readonly members?: readonly Member[];
  readonly events?: readonly Entry[];
  readonly slots?: readonly Entry[];
  readonly cssParts?: readonly Entry[];
  readonly cssProperties?: readonly Entry[];
}

export const elements = manifest.modules
  .flatMap((module): readonly Declaration[] => module.declarations)
  .filter(({ tagName }) => tagName);

export function declarationOf(tag: string): Declaration {
  const element = elements.find(({ tagName }) => tagName === tag);
  if (!element) throw new Error(`<${tag}> is not in custom-elements.json. Run “npm run manifest”.`);
  return { ...element, attributes: element.attributes?.toSorted((a, b) => rank(a) - rank(b)) };
}

/** The manifest's order follows the classes. A reader wants the value, then the shape, then the switches. */
function rank({ name, type, default: fallback }: Entry): number {
  if (['value', 'expression', 'mode'].includes(name)) return 0;
  if (type?.text.startsWith('boolean')) return 2;
  return fallback === undefined ? 3 : 1;
}

/** An attribute's default as a value. One that is not a literal gives `undefined`. */
export function defaultOf({ default: code = '' }: Entry): string | number | boolean | undefined {
  if (code === 'true' || code === 'false') return code === 'true';
  return /^-?[\d.]+$/.test(code) ? Number(code) : unquote(code);
}

/** The words of a type such as `'decimal' | 'hex'`, with `''` if it is optional. Any other type has none. */
export function choicesOf({ type }: Entry): string[] | undefined {
  const words = type?.text
    .split('|')
    .map((word) => (word.trim() === 'undefined' ? '' : unquote(word.trim())));
  return words?.every((word) => word !== undefined) ? words : undefined;
}

function unquote(code: string): string | undefined {
  return /^'(.*)'$/.exec(code)?.[1];
}
