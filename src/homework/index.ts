export { readHandIns, type HandIn } from './hand-in.js';
export { readHomework, writeHomework, type Homework } from './homework.js';
