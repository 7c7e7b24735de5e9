import type { ReactiveController, ReactiveElement } from 'lit';
import { languageOf, type Language, type Translations } from '../../locales/language.js';
import { hostsAround } from '../../sequence/hosts.js';

// One observer serves every element on the page, and only while there is one.
const hosts = new Set<ReactiveElement>();
let observer: MutationObserver | undefined;

/** How many abacuses and lessons are on the page, in any shadow tree. */
export function countOnPage(): number {
  return hosts.size;
}

/** Picks the words for the nearest `lang`, and renders again when that changes. */
export class LanguageController<Words> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #translations: Translations<Words>;

  constructor(host: ReactiveElement, translations: Translations<Words>) {
    this.#host = host;
    this.#translations = translations;
    host.addController(this);
  }

  get language(): Language {
    for (const element of hostsAround(this.#host)) {
      const tag = element.closest('[lang]')?.getAttribute('lang');
      if (tag != null) return languageOf(tag);
    }
    return 'en';
  }

  get words(): Words {
    return this.#translations[this.language];
  }

  hostConnected(): void {
    observer ??= new MutationObserver(() => hosts.forEach((host) => host.requestUpdate()));
    for (const element of hostsAround(this.#host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    hosts.add(this.#host);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.#host);
    if (hosts.size === 0) observer?.disconnect();
  }
}
