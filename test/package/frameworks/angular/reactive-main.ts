import { start } from './start.js';
import { ReactiveDemo } from './reactive-demo.js';

await start(ReactiveDemo);
