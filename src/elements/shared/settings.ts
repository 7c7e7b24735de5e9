// Settings stand in for Lit's reactive properties in two ways. They store what was asked and derive what
// applies, so the order of writes cannot matter. And a write made before the element is defined never
// overwrites a later one, as it does in Lit.
import type { ReactiveController, ReactiveElement } from 'lit';
import { describe } from '../../model/error.js';
import type { Reader } from './readers.js';

/** A value, or a function that works it out because it depends on another setting. */
type OrDerived<T, Host> = T | ((host: Host) => T);

interface Declaration {
  readonly attribute: string;
  readonly reader: OrDerived<Reader<unknown>, never>;
  readonly fallback: OrDerived<unknown, never>;
}

const controllers = new WeakMap<ReactiveElement, Settings>();

/**
 * Declares a property with a kebab-case attribute. Whatever the reader cannot use gets one warning, and the
 * default applies. The element needs a `Settings` controller.
 */
export function setting<T, Host>(
  reader: OrDerived<Reader<T>, Host>,
  fallback: OrDerived<NoInfer<T> | undefined, Host>,
): (prototype: Host, property: string) => void {
  return (prototype, property) => {
    const attribute = property.replace(/[A-Z]/g, '-$&').toLowerCase();
    const declaration = { attribute, reader, fallback };
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: ReactiveElement): unknown {
        return controllers.get(this)?.get(declaration);
      },
      set(this: ReactiveElement, value: unknown): void {
        controllers.get(this)?.set(declaration, value);
      },
    });
    observe(prototype as ReactiveElement, attribute, (host, text) => Reflect.set(host, property, text));
  };
}

/** Observes an attribute that is not a setting. With no `listener`, a change to it only updates the element. */
export function observe<Host extends ReactiveElement>(
  prototype: Host,
  attribute: string,
  listener?: (host: Host, text: string | null) => void,
): void {
  // Lit writes an attribute to a property. This one has a key that nobody else can write.
  const key = Symbol(attribute);
  Object.defineProperty(prototype, key, {
    set(this: Host, text: string | null): void {
      const settings = controllers.get(this);
      if (settings?.wasReadEarly(attribute)) return;
      if (listener) listener(this, text);
      else settings?.notify();
    },
  });
  (prototype.constructor as typeof ReactiveElement).createProperty(key, { attribute, noAccessor: true });
}

/** Holds the settings of one element. */
export class Settings implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange?: () => void;
  readonly #asked = new Map<Declaration, unknown>();
  /** What the readers made of that. One setting may depend on another, so any write empties it. */
  readonly #read = new Map<Declaration, unknown>();
  #readEarly?: Set<string>;

  /** `onChange` is called at once after every write. */
  constructor(host: ReactiveElement, onChange?: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    controllers.set(host, this);
    host.addController(this);
  }

  get(declaration: Declaration): unknown {
    return this.#usable(declaration) ?? this.#salvaged(declaration) ?? this.#resolve(declaration.fallback);
  }

  set(declaration: Declaration, value: unknown): void {
    if (Object.is(value ?? undefined, this.#asked.get(declaration))) return;
    if (value == null) this.#asked.delete(declaration);
    else this.#asked.set(declaration, value);
    this.#read.clear();
    this.notify();
  }

  notify(): void {
    this.#host.requestUpdate();
    this.#onChange?.();
  }

  /**
   * Takes over properties that were set before the element was defined. The last constructor calls this.
   * They are newer than the markup, so the attributes are read first.
   */
  adoptEarlyProperties(): void {
    const host = this.#host;
    const prototype = Object.getPrototypeOf(host) as object;
    const early = Object.entries(host).filter(
      ([key, value]) => key in prototype && typeof value !== 'function',
    );
    if (early.length === 0) return;
    for (const [key] of early) Reflect.deleteProperty(host, key);
    const attributes = host.getAttributeNames();
    for (const name of attributes) host.attributeChangedCallback(name, null, host.getAttribute(name));
    for (const [key, value] of early) Reflect.set(host, key, value);
    this.#readEarly = new Set(attributes);
  }

  /** True once for each attribute that the above has read, because the browser is about to report it too. */
  wasReadEarly(attribute: string): boolean {
    return this.#readEarly?.delete(attribute) ?? false;
  }

  hostUpdate(): void {
    this.warnOfUnusable();
  }

  /** Whether the page has given a usable value for an attribute, or left it to its default. */
  isGiven(attribute: string): boolean {
    return [...this.#asked.keys()].some(
      (each) => each.attribute === attribute && this.#usable(each) !== undefined,
    );
  }

  warnOfUnusable(): void {
    for (const complaint of this.complaints) warn(this.#host, complaint);
  }

  /** One sentence for each setting that cannot be used. */
  get complaints(): string[] {
    return [...this.#asked].flatMap(([declaration, value]) => {
      if (this.#usable(declaration) !== undefined) return [];
      const { takes } = this.#resolve(declaration.reader);
      const fallback = JSON.stringify(this.get(declaration));
      const outcome = fallback ? `Using ${fallback}.` : 'It is ignored.';
      return `${declaration.attribute} got “${describe(value)}”, but takes ${takes}. ${outcome}`;
    });
  }

  #usable(declaration: Declaration): unknown {
    if (!this.#asked.has(declaration)) return undefined;
    if (!this.#read.has(declaration)) {
      this.#read.set(declaration, this.#resolve(declaration.reader).read(this.#asked.get(declaration)));
    }
    return this.#read.get(declaration);
  }

  #salvaged(declaration: Declaration): unknown {
    if (!this.#asked.has(declaration)) return undefined;
    return this.#resolve(declaration.reader).salvage?.(this.#asked.get(declaration));
  }

  #resolve<T>(value: OrDerived<T, never>): T {
    return typeof value === 'function' ? (value as (host: ReactiveElement) => T)(this.#host) : value;
  }
}

const warned = new WeakMap<Element, Set<string>>();

/** Tells the page's developer of a mistake, once for each element. */
export function warn(element: Element, message: string): void {
  const messages = warned.get(element) ?? new Set();
  if (!messages.has(message)) console.warn(`<${element.localName}>: ${message}`);
  warned.set(element, messages.add(message));
}
