import config from './web-test-runner.config.mjs';

const FILES = { '/src/index.ts': 'suan-pan.js', '/src/tutor.ts': 'all.js', '/src/trainer.ts': 'all.js' };

/** Serves the minified files in place of the source's entries, since minifying shortens property names. */
const cdnFiles = {
  name: 'cdn-files',
  serve: ({ path }) => FILES[path] && `export * from '/dist/cdn/${FILES[path]}';`,
};

export default {
  ...config,
  files: ['test/{elements,tutor,trainer}/*.test.js'],
  plugins: [cdnFiles, ...config.plugins],
};
