// Types only: importing this has the tags checked in Vue's templates, and defines no element.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Attributes, ElementOf, Events, Heard, Properties, Tag } from './frameworks/props.js';

type Camel<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Name;

/** Vue's checker takes a custom element for a component. It puts names in camel case… */
type Own<T extends Tag> = { [Name in keyof Attributes<T> as Camel<Name>]: Attributes<T>[Name] } & {
  [Name in keyof Events<T> as Camel<`on-${Name & string}`>]?: (event: Heard<Events<T>[Name], T>) => void;
} & Properties<T> &
  (T extends 'suan-pan' ? Model : unknown);

/** …and reads `v-model` as these two props. */
interface Model {
  modelValue?: Properties<'suan-pan'>['value'];
  'onUpdate:modelValue'?: (value: string) => void;
}

type Components = {
  [T in Tag]: new () => ElementOf<T> & { $props: Own<T> & Omit<HTMLAttributes & PublicProps, keyof Own<T>> };
};

declare module 'vue' {
  interface GlobalComponents extends Components {}
}
