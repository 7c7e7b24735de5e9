import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { app } from '../support/app.js';
import { bundle } from '../support/build.js';
import { itWorks } from '../support/suite.js';

const here = import.meta.dirname;
// Node itself imports the package and React, as a server does.
await bundle(here, 'server.tsx', { ssr: true, write: true, outDir: '.cache' });
const { html } = await import('./.cache/server.js');
const open = app(await bundle(here, 'hydrate.tsx'), html);

describe('React 19, rendered on a server and hydrated', () => {
  it('sends the value in the markup', () => assert.match(html, /<suan-pan name="bound" value="804">/));
  itWorks(open);
});
