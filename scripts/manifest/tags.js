import { posix } from 'node:path';

/** What each tag takes and fires, in TypeScript, for a file one folder below the entries. */
export function tags({ modules }) {
  const classes = new Map(modules.flatMap((module) => module.declarations).map((each) => [each.name, each]));
  const entries = modules
    .map(({ path, exports }) => ({
      path: `../${posix.basename(path)}`,
      elements: exports
        .filter(({ kind }) => kind === 'custom-element-definition')
        .map(({ declaration }) => classes.get(declaration.name)),
    }))
    .filter(({ elements }) => elements.length > 0);
  return [
    '// Generated from the JSDoc in src/elements by `npm run manifest`. Edit it there.',
    ...entries.map(imports),
    '',
    'export interface Tags {',
    ...entries.flatMap(({ elements }) => elements.map(tag)),
    '}',
  ].join('\n');
}

/** An entry exports the classes that it defines, and the types that their events carry. */
function imports({ path, elements }) {
  const names = elements.flatMap(({ name, events = [] }) => [
    name,
    ...events.flatMap(({ type }) => type.text.match(/\b(?!CustomEvent\b)[A-Z]\w+/g) ?? []),
  ]);
  return `import type { ${[...new Set(names)].join(', ')} } from '${path}';`;
}

function tag({ name, tagName, attributes = [], members = [], events = [] }) {
  const field = (key) => `${name}['${key}']`;
  const writable = members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  return `'${tagName}': {
    element: ${name};
    attributes: ${record(attributes, ({ fieldName, type }) => (fieldName ? field(fieldName) : type.text))};
    properties: ${record(writable, (each) => field(each.name))};
    events: ${record(events, ({ type }) => type.text)};
  };`;
}

/** The descriptions are for editors to show. */
function record(items, typeOf) {
  const lines = items.map((item) => `/** ${item.description} */\n'${item.name}': ${typeOf(item)};`);
  return lines.length > 0 ? `{\n${lines.join('\n')}\n}` : 'Record<never, never>';
}
