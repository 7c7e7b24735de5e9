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
      const classes = new Map(declarationsOf(manifest).map((each) => [each.name, each]));
      const homes = new Map();
      for (const module of manifest.modules) {
        module.path = module.path.replace(/^src/, 'dist').replace(/\.ts$/, '.js');
        module.declarations = module.declarations
          .filter(({ tagName }) => tagName)
          .map((element) => publicElement(element, classes));
        for (const { name } of module.declarations) homes.set(name, module.path);
      }
      for (const module of manifest.modules) {
        module.exports = module.exports.filter(({ declaration }) => homes.has(declaration.name));
        for (const each of module.exports)
          each.declaration = { name: each.declaration.name, module: homes.get(each.declaration.name) };
      }
      manifest.modules = manifest.modules
        .filter((module) => module.exports.length > 0)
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
    { ...element, members, events, superclass: publicBase(element, classes) },
    (key, value) => {
      if (key === 'inheritedFrom') return undefined;
      return key === 'description' ? value?.replace(/(?<!\n)\n(?!\n)/g, ' ') : value;
    },
  );
  return JSON.parse(json);
}

/** Statics and lifecycle callbacks are for the browser and Lit to use. */
function isPublic({ name, privacy = 'public', static: isStatic }) {
  return privacy === 'public' && !isStatic && !name.endsWith('Callback');
}

function publicBase({ superclass }, classes) {
  if (superclass?.package) return superclass;
  return superclass ? publicBase(classes.get(superclass.name) ?? {}, classes) : { name: 'HTMLElement' };
}
