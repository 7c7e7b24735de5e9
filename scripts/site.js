// Makes dist/school, the ready-made site, from the files in scripts/site and the school's script.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { siteFiles } from './site/files.js';

const files = siteFiles(readFileSync('dist/cdn/school.js', 'utf8'));
mkdirSync('dist/school', { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/school/${name}`, content);
