import { describe, it } from 'node:test';
import { app } from '../support/app.js';
import { bundle, compile } from '../support/build.js';
import { itWorks } from '../support/suite.js';

const here = import.meta.dirname;
const open = app(await bundle(here, 'main.tsx'));

describe('React 18', () => {
  itWorks(open);
  it('has its tags checked by tsc', () => compile(here, 'tsc'));
});
