/** The reference page for a manifest, in Markdown. */
export function reference({ modules }) {
  // The abacus comes first, then the elements built on it, and last its parts.
  const rank = ({ tagName }) => (tagName.startsWith('abacus-') ? Infinity : tagName.length);
  const elements = modules.flatMap((module) => module.declarations).sort((a, b) => rank(a) - rank(b) || 0);
  return [
    '# Reference',
    '<!-- Generated from the JSDoc in src/ by `npm run manifest`. Edit it there. -->',
    elements.map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`).join(' · '),
    ...elements.flatMap(section),
  ].join('\n\n');
}

function section(element) {
  const name = (item) => code(item.name);
  const type = (item) => code(shortened(item.type?.text));
  const fallback = (item) => code(item.default);
  return [
    `## \`<${element.tagName}>\``,
    element.description,
    ...table('Attributes and properties', settingsOf(element), {
      Attribute: (item) => code(item.attribute),
      Property: (item) => name(item) + (item.readonly ? ' (read-only)' : ''),
      Type: type,
      Default: fallback,
    }),
    ...table('Methods', membersOf(element, 'method'), { Method: (item) => code(signature(item)) }),
    ...table('Events', element.events, { Event: name, Type: type }),
    ...table('Slots', element.slots, { Slot: (item) => name(item) || '(default)' }),
    ...table('Parts', element.cssParts, { Part: name }),
    ...table('CSS properties', element.cssProperties, { Property: name, Default: fallback }),
  ];
}

function membersOf({ members = [] }, kind) {
  return members.filter((member) => member.kind === kind);
}

/** Attributes first, each beside its property if it has one; then the other properties. */
function settingsOf(element) {
  const attributes = (element.attributes ?? []).map((each) => ({
    ...each,
    attribute: each.name,
    name: each.fieldName,
  }));
  return [...attributes, ...membersOf(element, 'field').filter((field) => !field.attribute)];
}

function signature({ name, parameters = [], return: result }) {
  const list = parameters.map((each) => each.name + (each.optional ? '?' : '') + typed(each));
  return `${name}(${list.join(', ')})${typed(result)}`;
}

function typed(item) {
  return item?.type ? `: ${item.type.text}` : '';
}

/** The grades would swamp a table, and the description gives their range. */
function shortened(type = '') {
  const choices = type.split(' | ');
  return choices.length > 10 ? `${choices.slice(0, 2).join(' | ')} | …` : type;
}

function code(text) {
  return text ? `\`${text}\`` : '';
}

/** A heading and a table, without the columns that no item fills. No items give nothing. */
function table(title, items, cells) {
  if (!items?.length) return [];
  const columns = Object.entries({ ...cells, Description: (item) => item.description ?? '' }).filter(
    ([, cell]) => items.some(cell),
  );
  const rows = [
    columns.map(([heading]) => heading),
    columns.map(() => '---'),
    ...items.map((item) => columns.map(([, cell]) => cell(item).replace(/\s+/g, ' ').replaceAll('|', '\\|'))),
  ];
  return [`### ${title}`, rows.map((row) => `| ${row.join(' | ')} |`).join('\n')];
}
