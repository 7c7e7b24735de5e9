import { describe } from 'node:test';
import { app } from '../support/app.js';
import { itBinds } from '../support/binding.js';
import { bundle, compile } from '../support/build.js';
import { itWorks } from '../support/suite.js';
import { itTracksTheControl } from './control.js';

const here = import.meta.dirname;
await compile(here, 'ngc');
const withModel = app(await bundle(here, '.cache/angular/main.js'));
const reactive = app(await bundle(here, '.cache/angular/reactive-main.js'));

describe('Angular, with ngModel', () => {
  itWorks(withModel);
  itTracksTheControl(withModel);
});

describe('Angular, with a reactive form', () => {
  itBinds(reactive);
  itTracksTheControl(reactive);
});
