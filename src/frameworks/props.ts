// What each tag takes and fires, worked out from its class. The types for React and Vue are built on these.
import type { LitElement } from 'lit';
import type { SuanPanCourse } from '../course.js';
import type { SuanPanDrill } from '../drill.js';
import type { AbacusBead, AbacusColumn, SuanPan, SuanPanChange } from '../index.js';
import type { NumberInput } from '../model/parse.js';
import type { SuanPanSchool } from '../school.js';
import type { SuanPanSteps } from '../steps.js';
import type { SuanPanTrainer } from '../trainer.js';
import type { SuanPanTutor } from '../tutor.js';
import type { SuanPanWorksheet } from '../worksheet.js';

interface Elements {
  'abacus-bead': AbacusBead;
  'abacus-column': AbacusColumn;
  'suan-pan': SuanPan;
  'suan-pan-course': SuanPanCourse;
  'suan-pan-drill': SuanPanDrill;
  'suan-pan-school': SuanPanSchool;
  'suan-pan-steps': SuanPanSteps;
  'suan-pan-trainer': SuanPanTrainer;
  'suan-pan-tutor': SuanPanTutor;
  'suan-pan-worksheet': SuanPanWorksheet;
}

/** The properties that have no attribute. Every other has one, in kebab case. */
type PropertyOnly<T extends Tag> = T extends 'suan-pan'
  ? 'beads' | 'defaultValue' | 'digits' | 'highlight' | 'valueAsNumber'
  : 'step';

/** The setters that take more than their getters give. TypeScript has no way to ask for a setter's type. */
interface Setters {
  value: NumberInput;
  defaultValue: NumberInput;
  digits: NumberInput;
  form: string;
}

export type Tag = keyof Elements;

export type ElementOf<T extends Tag> = Elements[T];

export type Properties<T extends Tag> = Written<Writable<Omit<ElementOf<T>, keyof LitElement>>>;

/** A bead has attributes, but no properties. */
export type Attributes<T extends Tag> = T extends 'abacus-bead'
  ? Written<{ rack: 'heaven' | 'earth'; counted: boolean }>
  : { [Name in keyof Properties<T> as AttributeName<Exclude<Name, PropertyOnly<T>>>]: Properties<T>[Name] };

export type Events<T extends Tag> = T extends 'suan-pan'
  ? Record<'input' | 'change', CustomEvent<SuanPanChange>>
  : Pick<GlobalEventHandlersEventMap, keyof GlobalEventHandlersEventMap & EventName<T>>;

/** An event as a listener on the tag gets it. */
export type Heard<Event, T extends Tag> = Event & { target: ElementOf<T>; currentTarget: ElementOf<T> };

/** A lesson's events begin with its name: `<suan-pan-tutor>` fires `tutor-step`. */
type EventName<T extends Tag> = T extends `suan-pan-${infer Lesson}`
  ? `${Lesson}-${string}`
  : T extends 'abacus-column'
    ? 'bead-move'
    : never;

type AttributeName<Name> = Name extends 'readOnly' ? 'readonly' : KebabCase<Name>;

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** The members that are neither methods nor read-only. */
type Writable<Members> = {
  [
    Name in keyof Members as Members[Name] extends (...args: never[]) => unknown
      ? never
      : IsReadonly<Pick<Members, Name>> extends true
        ? never
        : Name
  ]: Members[Name];
};

/** Assignment ignores `readonly`. TypeScript compares it only inside a generic function's return type. */
type IsReadonly<Member> =
  (<X>() => X extends Member ? 1 : 0) extends <X>() => X extends Readonly<Member> ? 1 : 0 ? true : false;

type Written<Members> = {
  [Name in keyof Members]?:
    (Name extends keyof Setters ? Setters[Name] : Spelled<Members[Name]>) | null | undefined;
};

/** Markup spells a number as text. */
type Spelled<Type> = Type extends number ? Type | `${number}` : Type;
