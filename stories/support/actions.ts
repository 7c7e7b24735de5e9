import { action } from 'storybook/actions';
import { elements } from './manifest.js';

/** Logs every event in the manifest, with its `detail`, to the Actions panel. */
export function logEvents(): void {
  for (const { tagName, events = [] } of elements) {
    for (const { name } of events) {
      document.addEventListener(name, (event) => {
        // The native inputs in an example also fire `input` and `change`.
        if ((event.target as Element).localName === tagName) action(name)((event as CustomEvent).detail);
      });
    }
  }
}
