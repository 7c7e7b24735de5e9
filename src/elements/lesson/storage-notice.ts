import { html, nothing } from 'lit';
import { trainerMessages } from '../../locales/trainer.js';
import type { StorageTrouble } from './saver.js';
import { button } from './button.js';
import { withLang } from './text.js';

const TROUBLES = { blocked: 'storageBlocked', damaged: 'storageDamaged', newer: 'storageNewer' } as const;

/** Why progress is not being saved, with a button to save over what cannot be read. */
export function storageNotice(
  trouble: StorageTrouble | undefined,
  lang: string,
  onReplace: () => void,
): unknown {
  if (!trouble) return nothing;
  const words = trainerMessages.in(lang);
  const replace = button({ label: words.word('replaceSaved'), look: 'link', onClick: onReplace });
  return html`<p class="problem">
    ${withLang(words.word(TROUBLES[trouble]))} ${trouble === 'blocked' ? nothing : replace}
  </p>`;
}
