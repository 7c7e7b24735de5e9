import { attributeNames, definitions, literalTypes, publicApi } from './scripts/manifest/plugins.js';

export default {
  globs: ['src/**/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [attributeNames(), literalTypes(), definitions(), publicApi()],
};
