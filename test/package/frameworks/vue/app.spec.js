import { describe, it } from 'node:test';
import { app } from '../support/app.js';
import { bundle, compile } from '../support/build.js';
import { itWorks } from '../support/suite.js';

const here = import.meta.dirname;
const open = app(await bundle(here, 'main.ts'));

describe('Vue', () => {
  itWorks(open);
  it('has its tags checked by vue-tsc', () => compile(here, 'vue-tsc'));
});
