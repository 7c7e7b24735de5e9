// Puts a file for a script tag in place of the source, so that the same tests run on what a visitor gets.
import { readFileSync } from 'node:fs';
import { bundles } from '../../../scripts/entries.js';

/** A classic script cannot be imported, so this module gives it a script tag and waits. */
const loaderOf = (file) => `await new Promise((onload, onerror) => {
  document.head.append(Object.assign(document.createElement('script'), { src: '/${file}', onload, onerror }));
});`;

/**
 * Middleware that answers for each entry that the file holds. A plugin would not do, as the runner rewrites
 * what plugins serve.
 */
export async function serveShipped(name) {
  const { file, holds, globalName } = bundles.find(({ file }) => file === `dist/cdn/${name}`);
  const scripts = new Map([
    [`/${file}`, readFileSync(file)],
    ['/load-classic-script.js', loaderOf(file)],
  ]);
  for (const { source, built } of holds) {
    const names = Object.keys(await import(`../../../${built}`)).join(', ');
    scripts.set(
      `/${source.replace(/\.ts$/, '.js')}`,
      globalName
        ? `import '/load-classic-script.js'; export const { ${names} } = window.${globalName};`
        : `export { ${names} } from '/${file}';`,
    );
  }

  return (context, next) => {
    if (!scripts.has(context.path)) return next();
    context.type = 'text/javascript';
    context.body = scripts.get(context.path);
  };
}
