// Plugins for the Custom Elements Manifest analyzer.

const kebabCase = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const declarationsOf = ({ modules }) => modules.flatMap((module) => module.declarations);

/** Names an attribute as `@attr name` says, or else in kebab case. The analyzer would use the property's. */
export function attributeNames() {
  return {
    name: 'attribute-names',
    analyzePhase({ ts, node, moduleDoc }) {
      if (!ts.isClassElement(node) || !node.name) return;
      const tag = node.jsDoc?.flatMap((doc) => doc.tags ?? []).find((each) => each.tagName.text === 'attr');
      const owner = moduleDoc.declarations.find(({ name }) => name === node.parent.name?.text);
      const field = owner?.members?.find(({ name }) => name === node.name.getText());
      if (!tag || !field) return;
      const attribute = owner.attributes.find(({ fieldName }) => fieldName === field.name);
      attribute.name = field.attribute = tag.comment?.trim() || kebabCase(field.name);
      attribute.description = field.description;
    },
  };
}

/** Reads `@setting(reader, default) name`, which declares a property and its kebab-case attribute. */
export function settings() {
  return {
    name: 'settings',
    analyzePhase({ ts, node, moduleDoc }) {
      if (!ts.isPropertyDeclaration(node)) return;
      const call = node.modifiers?.find(ts.isDecorator)?.expression;
      if (call?.expression?.getText() !== 'setting') return;
      // The owner is a class, or the function around a mixin's class.
      const statement = ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent));
      const owner = moduleDoc.declarations.find(({ name }) => name === statement.name.text);
      const field = owner.members.find(({ name }) => name === node.name.getText());
      const fallback = call.arguments[1];
      // A default that depends on another setting is told in the description.
      if (!ts.isArrowFunction(fallback) && fallback.getText() !== 'undefined')
        field.default = fallback.getText();
      field.attribute = kebabCase(field.name);
      field.type.text = field.type.text.replace(/^read\./, '');
      const { name: fieldName, attribute: name, description, type } = field;
      (owner.attributes ??= []).push({ name, description, type, default: field.default, fieldName });
    },
  };
}

/** Spells out aliases such as `Base`, so that editors and Storybook can offer the choices. */
export function literalTypes() {
  const aliases = new Map();
  return {
    name: 'literal-types',
    collectPhase({ ts, node }) {
      if (!ts.isTypeAliasDeclaration(node) || !ts.isUnionTypeNode(node.type)) return;
      const { types } = node.type;
      if (types.every(ts.isLiteralTypeNode))
        aliases.set(node.name.text, types.map((type) => type.getText()).join(' | '));
    },
    packageLinkPhase({ customElementsManifest }) {
      for (const { members = [], attributes = [] } of declarationsOf(customElementsManifest))
        for (const { type } of [...members, ...attributes])
          if (aliases.has(type?.text)) type.text = aliases.get(type.text);
    },
  };
}

/** Records the entries' calls of `define(tag, Class)`. The analyzer knows only `customElements.define`. */
export function definitions() {
  return {
    name: 'definitions',
    analyzePhase({ ts, node, moduleDoc }) {
      if (!ts.isCallExpression(node) || node.expression.getText() !== 'define') return;
      const [tag, element] = node.arguments;
      const declaration = { name: element.getText() };
      moduleDoc.exports.push({ kind: 'custom-element-definition', name: tag.text, declaration });
    },
  };
}

/** Keeps the elements and the entries that define them, as published, and only what a user may touch. */
export function publicApi() {
  return {
    name: 'public-api',
    packageLinkPhase({ customElementsManifest: manifest }) {
      const classes = new Map(
        declarationsOf(manifest)
          .filter(({ kind }) => kind === 'class')
          .map((each) => [each.name, each]),
      );
      const isDefinition = ({ kind, declaration }) =>
        kind === 'custom-element-definition' && classes.has(declaration.name);
      // Each element is listed in the entry that defines it, because only the entries can be imported.
      manifest.modules = manifest.modules
        .filter((module) => module.exports.some(isDefinition))
        .map(({ kind, path: source, exports }) => {
          const path = source.replace(/^src/, 'dist').replace(/\.ts$/, '.js');
          const definitions = exports.filter(isDefinition);
          return {
            kind,
            path,
            declarations: definitions.map(({ declaration }) =>
              publicElement(classes.get(declaration.name), classes),
            ),
            exports: definitions.flatMap(({ name: tag, declaration: { name } }) => [
              { kind: 'js', name, declaration: { name, module: path } },
              { kind: 'custom-element-definition', name: tag, declaration: { name, module: path } },
            ]),
          };
        })
        .sort((a, b) => (a.path < b.path ? -1 : 1));
    },
  };
}

/** Base classes are internal, so what an element inherits from them is listed as its own. */
function publicElement(element, classes) {
  const members = element.members?.filter(isPublic);
  // The analyzer takes the variable in `new CustomEvent(type)` for the name of an event.
  const events = element.events?.filter(({ description }) => description);
  const json = JSON.stringify(
    { ...element, mixins: undefined, members, events, superclass: publicBase(element, classes) },
    (key, value) => {
      if (key === 'inheritedFrom') return undefined;
      return key === 'description' ? value?.replace(/(?<!\n)\n(?!\n)/g, ' ') : value;
    },
  );
  return JSON.parse(json);
}

/** Statics and lifecycle callbacks are for the browser and Lit to use, and every element has listeners. */
function isPublic({ name, privacy = 'public', static: isStatic }) {
  return privacy === 'public' && !isStatic && !/(Callback|EventListener)$/.test(name);
}

function publicBase({ superclass }, classes) {
  if (superclass?.package) return superclass;
  return superclass ? publicBase(classes.get(superclass.name) ?? {}, classes) : { name: 'HTMLElement' };
}
