import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../locales/translator.js';

/**
 * Text that is marked with its language, which is not the page's where a message is missing. It is written as
 * `textContent`, because a page translator replaces the text node that Lit would otherwise write to.
 */
export function withLang(wording: Wording | undefined): TemplateResult | typeof nothing {
  return wording ? html`<span lang=${wording.lang} .textContent=${wording.text}></span>` : nothing;
}

/** Digits and signs, which keep their order in any language, and which a page translator must leave alone. */
export function numeric(text: string): TemplateResult {
  return html`<bdi dir="ltr" translate="no" .textContent=${text}></bdi>`;
}
