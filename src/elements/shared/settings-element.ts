import { ReactiveElement } from 'lit';
import { describe } from '../../model/error.js';
import type { Reader } from './readers.js';

/** A reader, or a function that picks one because the setting depends on another. */
type ReaderFor<Host> = Reader<unknown> | ((host: Host) => Reader<unknown>);

/**
 * An element that takes its settings from anywhere, in any order, and never throws at them. Settings stand
 * in for Lit's reactive properties, which keep a write made before the upgrade until the first update, and
 * then let it overwrite later ones.
 */
export class SettingsElement extends ReactiveElement {
  /** @internal The property that each observed attribute writes; `null` where the attribute is the state. */
  static attributes: Readonly<Record<string, string | null>> = {};

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(this.attributes)];
  }

  /** @internal */
  static observe(attributes: typeof SettingsElement.attributes): void {
    this.attributes = { ...this.attributes, ...attributes };
  }

  /**
   * @internal Declares properties, with kebab-case attributes, that store what was asked and derive what
   * applies. The order of writes then cannot matter.
   */
  static addSettings<Host extends SettingsElement>(readers: {
    [Name in keyof Host]?: ReaderFor<Host>;
  }): void {
    for (const [property, readerFor] of Object.entries(readers) as [string, ReaderFor<Host>][]) {
      const attribute = property.replace(/[A-Z]/g, '-$&').toLowerCase();
      const reader = (host: SettingsElement): Reader<unknown> =>
        typeof readerFor === 'function' ? readerFor(host as Host) : readerFor;
      this.observe({ [attribute]: property });
      Object.defineProperty(this.prototype, property, {
        configurable: true,
        get(this: Host): unknown {
          const { read, fallback } = reader(this);
          const asked = this.#asked.get(attribute);
          return (asked && read(asked.value)) ?? fallback;
        },
        set(this: Host, value: unknown): void {
          if (value == null) this.#asked.delete(attribute);
          else this.#asked.set(attribute, { value, reader });
          this.changed();
        },
      });
    }
  }

  readonly #asked = new Map<string, { value: unknown; reader(host: SettingsElement): Reader<unknown> }>();
  readonly #warned = new Set<string>();
  #alreadyRead?: Set<string>;

  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    if (this.#alreadyRead?.delete(name)) return;
    const property = (this.constructor as typeof SettingsElement).attributes[name];
    if (property) Reflect.set(this, property, text);
    else this.changed();
  }

  /**
   * @internal Takes over properties that were set before the element was defined. The last constructor
   * calls this. They are newer than the markup, so the attributes are read first, and only once.
   */
  protected adoptEarlyProperties(): void {
    const prototype = Object.getPrototypeOf(this) as object;
    const early = Object.entries(this).filter(
      ([key, value]) => key in prototype && typeof value !== 'function',
    );
    if (early.length === 0) return;
    for (const [key] of early) Reflect.deleteProperty(this, key);
    const names = this.getAttributeNames();
    for (const name of names) this.attributeChangedCallback(name, null, this.getAttribute(name));
    for (const [key, value] of early) Reflect.set(this, key, value);
    this.#alreadyRead = new Set(names);
  }

  /** @internal Called at once after every write. */
  protected changed(): void {
    this.requestUpdate();
  }

  /** @internal */
  protected warn(message: string): void {
    if (!this.#warned.has(message)) console.warn(`<${this.localName}>: ${message}`);
    this.#warned.add(message);
  }

  protected override willUpdate(): void {
    for (const [attribute, { value, reader }] of this.#asked) {
      const setting = reader(this);
      if (setting.read(value) !== undefined) continue;
      const fallback = JSON.stringify(setting.fallback);
      this.warn(`${attribute} got “${describe(value)}”, but takes ${setting.takes}. Using ${fallback}.`);
    }
  }
}
