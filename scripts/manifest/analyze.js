import { create, ts } from '@custom-elements-manifest/analyzer';

/** The Custom Elements Manifest of the package, from the classes and the JSDoc in src/elements. */
export function analyze() {
  const files = ts.sys.readDirectory('src/elements', ['.ts']);
  const program = ts.createProgram(files, {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const plugins = [settings(program.getTypeChecker())];
  const manifest = create({ modules: files.map((file) => program.getSourceFile(file)), plugins });
  return { ...manifest, modules: entryModules(manifest.modules.flatMap((module) => module.declarations)) };
}

/** An analyzer plugin for `@setting(reader, default) name`, which declares a property and its attribute. */
function settings(checker) {
  /** Spells out an alias such as `Base`, so that editors and Storybook can offer the choices. */
  function typeOf(node) {
    const type = checker.getTypeAtLocation(node);
    const options = type.isUnion() ? type.types.map((each) => checker.typeToString(each)) : [];
    const words = options.filter((text) => text.startsWith('"')).sort(byWordThenNumber);
    const others = options.filter((text) => !text.startsWith('"'));
    return words.length > 0 ? [...words, ...others].join(' | ').replaceAll('"', "'") : node.type.getText();
  }

  return {
    name: 'settings',
    analyzePhase({ node, moduleDoc }) {
      if (!ts.isPropertyDeclaration(node)) return;
      const call = node.modifiers?.find(ts.isDecorator)?.expression;
      const isAbstract = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AbstractKeyword);
      if (!isAbstract && call?.expression?.getText() !== 'setting') return;
      // The owner is a class, or the function around a mixin's class.
      const statement = ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent));
      const owner = moduleDoc.declarations.find(({ name }) => name === statement.name.text);
      const field = owner.members.find(({ name }) => name === node.name.text);
      field.type = { text: typeOf(node) };
      // The analyzer gives a subclass's setting the type that its base declares, so that is spelled out too.
      if (isAbstract) return;
      const fallback = call.arguments[1];
      // A default that depends on another setting is told in the description.
      if (!ts.isArrowFunction(fallback) && fallback.getText() !== 'undefined')
        field.default = fallback.getText();
      field.attribute = field.name.replace(/[A-Z]/g, '-$&').toLowerCase();
    },
  };
}

const byWordThenNumber = new Intl.Collator('en', { numeric: true }).compare;

/** Only the entries can be imported, so each element is listed in the one that defines it. */
function entryModules(declarations) {
  const entryOf = ({ tagName }) => `dist/${/^suan-pan-(.+)/.exec(tagName)?.[1] ?? 'index'}.js`;
  const elements = declarations.filter(({ tagName }) => tagName);
  return [...new Set(elements.map(entryOf))].sort().map((path) => {
    const own = elements.filter((element) => entryOf(element) === path);
    return {
      kind: 'javascript-module',
      path,
      declarations: own.map((element) => publicElement(element, declarations)),
      exports: own.flatMap(({ name, tagName }) => [
        { kind: 'js', name, declaration: { name, module: path } },
        { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
      ]),
    };
  });
}

/** What a user may touch. Base classes are internal, so what an element inherits is listed as its own. */
function publicElement(element, declarations) {
  const members = element.members?.filter(isPublic) ?? [];
  const attributes = [
    ...members.filter(({ attribute }) => attribute).map(attributeOf),
    ...(element.attributes ?? []).filter(({ fieldName }) => !fieldName),
  ];
  // The analyzer takes the variable in `new CustomEvent(type)` for the name of an event.
  const events = element.events?.filter(({ description }) => description);
  const superclass = publicBase(element, declarations);
  const json = JSON.stringify({ ...element, members, attributes, events, superclass }, (key, value) => {
    if (key === 'inheritedFrom' || key === 'mixins') return undefined;
    return key === 'description' ? value?.replace(/(?<!\n)\n(?!\n)/g, ' ') : value;
  });
  return JSON.parse(json);
}

function attributeOf({ attribute, name, description, type, default: fallback }) {
  return { name: attribute, description, type, default: fallback, fieldName: name };
}

/** Statics and lifecycle callbacks are for the browser and Lit to use, and every element has listeners. */
function isPublic({ name, privacy = 'public', static: isStatic }) {
  return privacy === 'public' && !isStatic && !/(Callback|EventListener)$/.test(name);
}

function publicBase({ superclass } = {}, declarations) {
  if (!superclass) return { name: 'HTMLElement' };
  const base = declarations.find(({ name }) => name === superclass.name);
  return superclass.package ? superclass : publicBase(base, declarations);
}
