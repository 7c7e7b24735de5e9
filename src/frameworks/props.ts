import type { NumberInput } from '../model/parse.js';
import type { Tags } from './tags.js';

export type Tag = keyof Tags;

/** The setters that take more than their getters give. TypeScript has no way to ask for a setter's type. */
interface Setters {
  value: NumberInput;
  defaultValue: NumberInput;
  digits: NumberInput;
  form: string;
}

/** Markup spells a number as text. */
type Spelled<Type> = Type extends number ? Type | `${number}` : Type;

type Written<Members> = {
  [Name in keyof Members]?:
    (Name extends keyof Setters ? Setters[Name] : Spelled<Members[Name]>) | null | undefined;
};

export type ElementOf<T extends Tag> = Tags[T]['element'];

export type Properties<T extends Tag> = Written<Tags[T]['properties']>;

/** `form` is an attribute too, which the browser reads and the element does not. */
export type Attributes<T extends Tag> = Written<
  Tags[T]['attributes'] & Pick<Tags[T]['properties'], 'form' & keyof Tags[T]['properties']>
>;

export type Events<T extends Tag> = Tags[T]['events'];

/** An event as a listener on the tag gets it. */
export type Heard<Event, T extends Tag> = Event & { target: ElementOf<T>; currentTarget: ElementOf<T> };
