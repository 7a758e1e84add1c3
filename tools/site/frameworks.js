// An HTML example, written again as a component for React, Vue and Svelte.
import { JSDOM } from 'jsdom';
import { elementOf, tagsIn } from './catalogue.js';

const VOID = /^(img|br|hr|input|source)$/;
const VUE_NOTE = '// Vue needs compilerOptions.isCustomElement for each of these.';
const REACT_NAMES = { class: 'className', tabindex: 'tabIndex' };

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const indented = (text, depth = 1) => text.replace(/^/gm, '  '.repeat(depth));
const escapeText = (text) => text.replace(/[&<>{}]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const plainAttribute = ({ name, value }) => (value ? `${name}="${value.replaceAll('"', '&quot;')}"` : name);

function reactStyle(style) {
  const declarations = [...style.matchAll(/([\w-]+)\s*:\s*([^;]+)/g)].map(
    ([, name, value]) => `${name.startsWith('--') ? `'${name}'` : camelCase(name)}: ${JSON.stringify(value.trim())}`,
  );
  return `style={{ ${declarations.join(', ').replace(/"([^"']*)"/g, "'$1'")} }}`;
}

/** React sets an element's properties, so it takes their names and types. */
function reactAttribute({ name, value }, tag) {
  if (name === 'style') return reactStyle(value);
  const declared = elementOf(tag)?.attributes.find((attribute) => attribute.name === name);
  if (!declared) return plainAttribute({ name: REACT_NAMES[name] ?? name, value });
  const { fieldName, type, allowed } = declared;
  if (type.text === 'boolean') return fieldName;
  if (allowed.includes('number') && /^[\d.]+$/.test(value)) return `${fieldName}={${value}}`;
  if (allowed.includes('commas')) {
    const items = value.split(',').map((item) => (/^\d+$/.test(item) ? item : JSON.stringify(item)));
    return `${fieldName}={[${items.join(', ').replace(/"([^"']*)"/g, "'$1'")}]}`;
  }
  return `${fieldName}="${value}"`;
}

/** Every tag is closed, which HTML does not ask for and each framework does. A term and its partner share a line. */
function written(parent, attribute) {
  const inOneLine = (node) => {
    if (node.nodeType === node.TEXT_NODE) return escapeText(node.data.replace(/\s+/g, ' '));
    if (node.nodeType !== node.ELEMENT_NODE) return '';
    const tag = node.localName;
    const start = [tag, ...[...node.attributes].map((each) => attribute(each, tag))].join(' ');
    if (VOID.test(tag)) return `<${start} />`;
    const isBlock = node.children.length && !/^(dt|dd|li|p|button|label|h\d)$/.test(tag);
    const content = isBlock
      ? `\n${indented(written(node, attribute))}\n`
      : [...node.childNodes].map(inOneLine).join('').trim();
    return `<${start}>${content}</${tag}>`;
  };
  const lines = [...parent.childNodes].map((node) => inOneLine(node).trim()).filter(Boolean);
  return lines.join('\n').replace(/\n(?=<dd)/g, ' ');
}

/** `[name, language, code]` for each framework. */
export function inFrameworks(markup) {
  const fragment = JSDOM.fragment(markup);
  const imports = tagsIn(markup)
    .map((tag) => `import 'playtag/${tag}';`)
    .join('\n');
  const template = written(fragment, plainAttribute);
  const elements = written(fragment, reactAttribute);
  const jsx = fragment.children.length > 1 ? `<>\n${indented(elements)}\n</>` : elements;
  return [
    ['React', 'tsx', `${imports}\n\nexport const Game = () => (\n${indented(jsx)}\n);`],
    [
      'Vue',
      'vue',
      `<script setup>\n${VUE_NOTE}\n${imports}\n</script>\n\n<template>\n${indented(template)}\n</template>`,
    ],
    ['Svelte', 'svelte', `<script>\n${indented(imports)}\n</script>\n\n${template}`],
  ];
}
