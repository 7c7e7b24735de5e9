import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { registerLocale } from '../../src/locales/index.js';

/** What an example's script may import. Storybook runs the source, and has no dist/ to import it from. */
Object.assign(globalThis, { packageExports: { registerLocale } });

/**
 * A story that runs a piece of plain HTML and shows the same text as its source, so what a reader copies
 * is what they saw. A docs page holds many at once: give each its own ids and class names.
 */
export function example(markup: string): StoryObj {
  function run() {
    const runnable = markup.replace(/import (\{.+\}) from '.+\/cdn\/all\.js'/, 'const $1 = packageExports');
    // Unlike `innerHTML`, a contextual fragment makes scripts that can run.
    const fragment = document.createRange().createContextualFragment(runnable);
    runScriptsOnceShown(fragment);
    return fragment;
  }
  return {
    // The guard keeps the reader's work when a toolbar switch renders the story again.
    render: () => html`${guard([markup], run)}`,
    parameters: { controls: { disable: true }, docs: { source: { code: markup.trim() } } },
  };
}

/** Storybook may render a story twice. The scripts of a copy that is not shown would listen to the one that is. */
function runScriptsOnceShown(fragment: DocumentFragment): void {
  const scripts = [...fragment.querySelectorAll('script')];
  for (const script of scripts) script.remove();
  const first = fragment.firstElementChild;
  setTimeout(() => {
    if (first?.isConnected) for (const script of scripts) document.head.appendChild(script).remove();
  });
}
