import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';

/**
 * A story that runs a piece of plain HTML and shows the same text as its source, so what a reader copies
 * is what they saw. A docs page holds many at once: give each its own ids and class names.
 */
export function example(source: string): StoryObj {
  // Unlike `innerHTML`, a contextual fragment runs its scripts.
  const run = () => document.createRange().createContextualFragment(source);
  return {
    // The guard keeps the reader's work when a toolbar switch renders the story again.
    render: () => html`${guard([source], run)}`,
    parameters: { controls: { disable: true }, docs: { source: { code: source.trim() } } },
  };
}
