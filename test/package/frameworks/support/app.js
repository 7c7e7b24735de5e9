import { visit } from './browser.js';

// Beads jump, so that each is where a test looks for it, and the whole app fits the window.
const STYLE = '<style>:root { --suan-pan-duration: 0s; --suan-pan-column-width: 2rem }</style>';

/** Holds back the elements' definitions until `defineNow()`, as loading the package lazily does. */
const DEFINE_LATE = `<script>
  const waiting = [];
  customElements.define = (...definition) => waiting.push(definition);
  function defineNow() {
    delete customElements.define;
    for (const definition of waiting) customElements.define(...definition);
  }
</script>`;

/** Gives a function that opens the app on a fresh page, and works it. `markup` is what a server rendered. */
export function app(script, markup = '') {
  return (work, { defineLate = false } = {}) => {
    const html = `${STYLE}${defineLate ? DEFINE_LATE : ''}<main>${markup}</main><script type="module" src="/script.js"></script>`;
    return visit({ html, script }, async (page, problems) => {
      await page.waitForSelector('.started suan-pan[name="bound"]');
      await work(page, problems);
    });
  };
}
