// Types only: importing this has the tags checked in JSX, and defines no element.
import type * as React from 'react';
import type { Attributes, ElementOf, Events, Heard, Properties, Tag } from './frameworks/props.js';

/** React listens for `input` and `change` itself, and wraps them. */
type Wrapped<T extends Tag, Names extends string> = {
  [Name in keyof Events<T> as `on${Capitalize<Name & Names>}`]?:
    ((event: Heard<React.SyntheticEvent<ElementOf<T>, Events<T>[Name]>, T>) => void) | undefined;
};

type Listeners<T extends Tag> = {
  [Name in keyof Events<T> as `on${Exclude<Name & string, 'input' | 'change'>}`]?:
    ((event: Heard<Events<T>[Name], T>) => void) | undefined;
};

/** The tag's own props, and what any element takes, less the props that would do nothing. */
type Props<T extends Tag, Own, Unusable extends string> = Own &
  Omit<React.DetailedHTMLProps<React.HTMLAttributes<ElementOf<T>>, ElementOf<T>>, keyof Own | Unusable>;

type React19<T extends Tag> = Props<
  T,
  Attributes<T> & Properties<T> & Listeners<T> & Wrapped<T, 'input' | 'change'>,
  'defaultValue'
>;

/** React 18 writes every prop as an attribute, so `disabled={false}` would disable. It hears only `input`. */
type React18<T extends Tag> = Props<
  T,
  {
    [Name in keyof Attributes<T>]: Exclude<Attributes<T>[Name], Name extends 'disabled' ? false : never>;
  } & Wrapped<T, 'input'> & { class?: string | undefined },
  'defaultValue' | 'className' | 'onChange'
>;

// React 19 removed `createFactory`.
type Elements = { [T in Tag]: 'createFactory' extends keyof typeof React ? React18<T> : React19<T> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
