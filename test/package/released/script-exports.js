import { readFileSync } from 'node:fs';
import { parseAst } from 'rollup/parseAst';

/** The names that a bundled module exports. It is parsed and not run, because it needs a browser. */
export function moduleExports(path) {
  return parseAst(readFileSync(path, 'utf8'))
    .body.filter(({ type }) => type === 'ExportNamedDeclaration')
    .flatMap(({ specifiers }) => specifiers.map(({ exported }) => exported.name));
}
