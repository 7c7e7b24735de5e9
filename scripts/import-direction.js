import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

const folderOf = (path) => relative(SOURCE, path).split(sep)[0];

/**
 * An ESLint rule that takes, for each folder of src/, the other folders and packages that it may import.
 * It resolves paths, which `no-restricted-imports` does not, so it holds at any depth.
 */
export const importDirection = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const from = folderOf(context.filename);
    const allowed = context.options[0][from];
    if (!allowed) return {};

    function check({ source }) {
      const path = source?.value;
      if (typeof path !== 'string') return;
      const to = path.startsWith('.')
        ? folderOf(resolve(dirname(context.filename), path))
        : path.split('/')[0];
      if (to !== from && !allowed.includes(to))
        context.report({ node: source, message: `${from} may not import from ${to}.` });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
