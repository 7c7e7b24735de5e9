import { describe } from 'node:test';
import { app } from '../support/app.js';
import { bundle } from '../support/build.js';
import { itWorks } from '../support/suite.js';

const here = import.meta.dirname;
const open = app(await bundle(here, 'main.js'));

describe('Svelte', () => {
  itWorks(open);
});
