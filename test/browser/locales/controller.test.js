import { expect, fixture } from '@open-wc/testing';
import { LanguageController } from '../../../src/elements/shared/language-controller.js';
import { registerLocale } from '../../../src/locales/index.js';
import { registry } from '../../../src/locales/registry.js';

customElements.define(
  'language-probe',
  class extends HTMLElement {
    updates = 0;
    language = new LanguageController(this);
    addController() {}
    requestUpdate() {
      this.updates++;
    }
    connectedCallback() {
      this.language.hostConnected();
    }
    disconnectedCallback() {
      this.language.hostDisconnected();
    }
  },
);

function probeIn(parent) {
  const probe = parent.appendChild(document.createElement('language-probe'));
  probe.updates = 0;
  return probe;
}

describe('LanguageController', () => {
  it('follows the nearest lang through a shadow root, and updates only the hosts that it changes', async () => {
    const page = await fixture('<div lang="zh_TW"><p></p><p lang="fr"></p></div>');
    const inner = probeIn(page.firstChild.attachShadow({ mode: 'open' }));
    const french = probeIn(page.lastChild);
    expect([inner.language.tag, french.language.tag]).to.eql(['zh_TW', 'fr']);
    page.lang = 'es';
    await Promise.resolve();
    expect([inner.updates, french.updates]).to.eql([1, 0]);
    expect(inner.language.tag).to.equal('es');
  });

  it('has a new lang at once', async () => {
    const probe = probeIn(await fixture('<div lang="fr"></div>'));
    probe.lang = 'es';
    expect([probe.language.tag, probe.updates]).to.eql(['es', 1]);
  });

  it('follows the document that its host has moved to', async () => {
    const { contentDocument } = await fixture('<iframe></iframe>');
    const probe = probeIn(contentDocument.body);
    expect(probe.language.tag).to.equal('');
    contentDocument.documentElement.lang = 'ja';
    await Promise.resolve();
    expect([probe.updates, probe.language.tag]).to.eql([1, 'ja']);
    probe.remove();
  });

  it('updates when a language is registered, and listens only while a host is on the page', async () => {
    const probe = probeIn(await fixture('<div></div>'));
    registerLocale('qaa', { abacus: { name: 'Zib' } });
    expect([probe.updates, registry().listeners.size]).to.eql([1, 1]);
    probe.remove();
    expect(registry().listeners.size).to.equal(0);
    probe.lang = 'es';
    expect(probe.language.tag).to.equal('es');
  });
});
