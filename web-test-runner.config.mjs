// SUITE names one of the runs in test/browser/runner/suites.js. `--files` narrows any of them.
import { bundlePlugin } from './test/browser/runner/bundle.js';
import commands from './test/browser/runner/commands.js';
import { freePort } from './test/browser/runner/free-port.js';
import { launchers } from './test/browser/runner/launchers.js';
import { writePages } from './test/browser/runner/pages.js';
import { serveShipped } from './test/browser/runner/shipped.js';
import { SLOW, suites } from './test/browser/runner/suites.js';

const name = process.env.SUITE ?? 'source';
const suite = suites[name];
if (!suite) throw new Error(`SUITE must be one of ${Object.keys(suites).join(', ')}.`);
const { files, withScreenshots, engine = 'chromium', shipped, timeout = 30_000 } = suite;

/** Scripts cannot change during one run, so each is fetched once. */
async function cacheScripts(context, next) {
  await next();
  if (context.response.is('js')) context.set('Cache-Control', 'max-age=3600');
}

const isWatching = process.argv.some((argument) => /^--(watch|manual)/.test(argument));
const isNarrowed = process.argv.some((argument) => argument.startsWith('--files'));

/** Two suites share the tests of the source between them. A file that is asked for by name runs whole. */
const shareOfTests = {
  name: 'share',
  transform({ path, body }) {
    if (isNarrowed || !['source', 'slow'].includes(name) || !path.endsWith('.test.js')) return undefined;
    const query = new URLSearchParams({ tag: SLOW, ...(name === 'slow' && { only: '' }) });
    return `import '/test/browser/runner/share.js?${query}';${body}`;
  },
};

/**
 * WebKit spends two thirds of its time painting, which it skips on a transparent page. Layout and input are the same.
 * No test takes a screenshot there, and axe checks contrast in the other two engines.
 */
const pageStyle = engine === 'webkit' && !isWatching ? 'opacity: 0' : '';

/** A browser goes from one page to the next, so each page first clears what the last one saved. */
const pageFor = (framework) => `<!doctype html>
<html style="${pageStyle}">
  <script>localStorage.clear(); sessionStorage.clear();</script>
  <body><script type="module" src="${framework}"></script></body>
</html>`;

/** Says which browsers run which files. */
async function filesAndBrowsers() {
  const pathOf = (pattern) => `test/browser/${pattern}`;
  const paths = files.map(pathOf);
  // Any file may be asked for by name, so those runs draw their pixels.
  if (engine !== 'chromium' || isNarrowed) return { files: paths, browsers: [await launchers[engine]()] };
  const browsers = [await launchers.chromiumWithoutPixels()];
  if (name === 'source' && !isWatching) return { files: writePages('.cache/pages', files), browsers };
  if (!withScreenshots) return { files: paths, browsers };
  const drawn = pathOf(withScreenshots);
  return {
    files: [...paths, `!${drawn}`],
    browsers,
    groups: [{ name: 'screenshots', files: drawn, browsers: [await launchers.oneChromium()] }],
  };
}

export default {
  ...(await filesAndBrowsers()),
  // One page to a browser. A launcher that has several browsers says so itself.
  concurrency: 1,
  // The server listens on every interface when this is exactly `localhost` or `127.0.0.1`.
  hostname: 'LOCALHOST',
  // The runner would look from 8000 up, and two that start together would both take that one.
  port: await freePort(),
  nodeResolve: { exportConditions: ['production'] },
  middleware: [...(isWatching ? [] : [cacheScripts]), ...(shipped ? [await serveShipped(shipped)] : [])],
  plugins: [bundlePlugin({ isWatching }), shareOfTests, ...commands],
  testRunnerHtml: pageFor,
  testFramework: { config: { timeout } },
  browserStartTimeout: 120_000,
  testsFinishTimeout: 10 * timeout,
};
