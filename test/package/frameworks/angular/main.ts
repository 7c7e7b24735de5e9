import { start } from './start.js';
import { Demo } from './demo.js';

await start(Demo);
