// The controls that the school's pages share.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { troubleOf } from '../../homework/files.js';
import type { Wording } from '../../locales/translator.js';
import { button, type Button } from '../lesson/button.js';
import { icon, type Icon } from '../lesson/icons.js';
import { withLang } from '../lesson/text.js';
import type { SchoolView } from './view.js';

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** Someone's own text, which may run either way, and which a page translator must leave alone. */
export function own(text: string): TemplateResult {
  return html`<bdi translate="no" .textContent=${text}></bdi>`;
}

export function title(wording: Wording): TemplateResult {
  return html`<h1 tabindex="-1">${withLang(wording)}</h1>`;
}

/** With no fragment, it has nowhere to go yet. */
export function link(
  fragment: string | undefined,
  label: Wording,
  name?: Icon,
  look = 'plain',
): TemplateResult {
  const href = fragment === undefined ? nothing : `#${fragment}`;
  return html`<a class="button ${look}" href=${href}>${name && icon(name)}${withLang(label)}</a>`;
}

/** Gives a tag the properties of a homework. */
export function withProperties(properties: object): unknown {
  return ref((element) => element && Object.assign(element, properties));
}

/** One choice among a few, as radio buttons that look like chips. */
export function chips<T extends string>(
  name: string,
  legend: Wording,
  choices: readonly (readonly [T, Wording])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<fieldset class="chips">
    <legend>${withLang(legend)}</legend>
    ${choices.map(
      ([value, label]) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            value=${value}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />${withLang(label)}
        </label>`,
    )}
  </fieldset>`;
}

export function choice<T extends string>(
  label: Wording,
  choices: readonly (readonly [T, string])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<label class="field">
    ${withLang(label)}
    <select @change=${(event: Event) => choose(valueOf(event) as T)}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)} .textContent=${text}></option>`)}
    </select>
  </label>`;
}

/** A whole number from a list, so that none can be out of range. */
export function amount(
  { words }: SchoolView,
  label: Wording,
  choices: readonly number[],
  chosen: number,
  choose: (value: number) => void,
): TemplateResult {
  const all = [...new Set([...choices, chosen])].sort((a, b) => a - b);
  return choice(
    label,
    all.map((each) => [`${each}`, words.number(`${each}`)] as const),
    `${chosen}`,
    (value) => choose(Number(value)),
  );
}

export function tick(label: Wording, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${withLang(label)}
  </label>`;
}

export function fileButton(
  label: Wording,
  open: (files: File[]) => void,
  isMultiple = false,
): TemplateResult {
  const handleChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    open([...(input.files ?? [])]);
    // The same file may be chosen again.
    input.value = '';
  };
  return html`<label class="button"
    ><input
      class="spoken"
      type="file"
      ?multiple=${isMultiple}
      @change=${handleChange}
    />${withLang(label)}</label
  >`;
}

/** A button for what cannot be undone. It opens, and says what a second press will do. */
export function deleteButton(
  { words }: SchoolView,
  label: Wording,
  warning: Wording,
  onClick: Button['onClick'],
): TemplateResult {
  // Left open, it would offer to delete whatever comes to stand in this one's place.
  const close = ({ currentTarget, target }: Event): void => {
    if (!(target as Element).closest('button')) return;
    const details = currentTarget as HTMLDetailsElement;
    details.open = false;
    details.querySelector('summary')?.focus();
  };
  return html`<details class="delete" @click=${close}>
    <summary>${withLang(label)}</summary>
    <p>${withLang(warning)}</p>
    ${button({ label: words.word('confirmDelete'), icon: 'close', onClick })}
  </details>`;
}

const TROUBLES = {
  missing: 'codeMissing',
  damaged: 'codeDamaged',
  newer: 'codeNewer',
  'too-long': 'codeTooLong',
} as const;

export function wordTrouble({ words }: SchoolView, error: unknown): Wording {
  return words.word(TROUBLES[troubleOf(error)]);
}

export function notice(wording: Wording | false | undefined): unknown {
  return wording ? html`<p class="problem" role="alert">${withLang(wording)}</p>` : nothing;
}
