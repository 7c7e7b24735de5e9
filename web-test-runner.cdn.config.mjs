import config from './web-test-runner.config.mjs';

/** Serves the minified file in place of the source's entry, since minifying shortens property names. */
const cdnFile = {
  name: 'cdn-file',
  serve: ({ path }) => (path === '/src/index.ts' ? `export * from '/dist/cdn/suan-pan.js';` : undefined),
};

export default { ...config, files: ['test/elements/*.test.js'], plugins: [cdnFile, ...config.plugins] };
