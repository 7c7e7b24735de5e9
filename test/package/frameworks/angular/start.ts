// Angular's own packages are published half compiled. Its CLI finishes them in the build; here the page does.
import '@angular/compiler';
import type { Type } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { followTitle } from '../support/title.js';

export async function start(component: Type<unknown>) {
  const app = await createApplication();
  const demo = app.bootstrap(component, 'main');
  followTitle((title) => demo.setInput('title', title));
}
