import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../locales/translator.js';
import { icon, type Icon } from './icons.js';
import { withLang } from './text.js';

export interface Button {
  readonly label: Wording;
  readonly icon?: Icon;
  readonly onClick: () => unknown;
  /** A `tool` shows only its icon, and a `link` stands in a line of text. */
  readonly look?: 'plain' | 'primary' | 'tool' | 'link';
  /** A button that has nothing to do is never `disabled`, which would drop the focus. */
  readonly isIdle?: boolean;
  /** Only a switch has this. */
  readonly isOn?: boolean;
}

export function button({
  label,
  icon: name,
  onClick,
  look = 'plain',
  isIdle = false,
  isOn,
}: Button): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class=${look}
    title=${look === 'tool' ? label.text : nothing}
    aria-disabled=${isIdle}
    aria-pressed=${isOn ?? nothing}
    @click=${() => isIdle || onClick()}
  >
    ${name && icon(name)}<span class=${look === 'tool' ? 'spoken' : 'label'}>${withLang(label)}</span>
  </button>`;
}
