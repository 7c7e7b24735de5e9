import { join } from 'node:path';
import ts from 'typescript';

/**
 * What the built declarations of some entries export, as `{ specifier: { name: fields } }`. An interface has
 * the names of its fields, and any other export has none.
 */
export function declaredExports(root, entries) {
  const fileOf = ({ built }) => join(root, built.replace(/\.js$/, '.d.ts'));
  const program = ts.createProgram(entries.map(fileOf), { types: [] });
  const checker = program.getTypeChecker();

  function fieldsOf(exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (symbol.flags & ts.SymbolFlags.Value) return [];
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const isRecord =
      type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !checker.isArrayLikeType(type);
    return isRecord ? type.getProperties().map(({ name }) => name) : [];
  }

  function exportsOf(entry) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)));
    return Object.fromEntries(checker.getExportsOfModule(module).map((each) => [each.name, fieldsOf(each)]));
  }

  return Object.fromEntries(entries.map((entry) => [entry.specifier, exportsOf(entry)]));
}
