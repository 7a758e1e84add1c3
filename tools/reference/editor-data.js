// What editors complete from: VS Code's HTML and CSS data, and JetBrains' web-types. All are made from the manifest's elements.
import { readFileSync } from 'node:fs';
import * as kit from '../../lib/playtag.js';

const described = ({ name, description }) => ({ name, description });
const optionOf = (element, { fieldName }) => kit[element.name].settings[fieldName];

/** A token is set on any ancestor, so editors offer each once, for every selector. */
function cssProperties(elements) {
  const all = elements.flatMap((element) => element.cssProperties).map(described);
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

function vsCodeTag(element) {
  return {
    name: element.tagName,
    description: element.description,
    attributes: element.attributes.map((attribute) => {
      const { kind, keywords } = optionOf(element, attribute);
      return {
        ...described(attribute),
        values: keywords?.map((name) => ({ name })),
        valueSet: kind === 'flag' ? 'v' : undefined,
      };
    }),
  };
}

/** The type of an attribute's text. An alias such as `Theme` would mean nothing to the editor. */
function webValue({ kind, keywords }) {
  if (keywords) return { kind: 'plain', type: keywords.map((word) => `'${word}'`).join(' | ') };
  if (kind === 'flag') return { kind: 'plain', type: 'boolean', required: false };
  return { kind: 'plain', type: kind === 'number' ? 'number' : 'string' };
}

function webElement(element) {
  const fields = element.members.filter(({ kind }) => kind === 'field');
  return {
    name: element.tagName,
    description: element.description,
    source: { module: `playtag/${element.tagName}`, symbol: element.name },
    attributes: element.attributes.map((attribute) => {
      const option = optionOf(element, attribute);
      const hasDefault = option.fallback !== null && option.kind !== 'flag';
      return {
        ...described(attribute),
        value: webValue(option),
        default: hasDefault ? String(option.fallback) : undefined,
      };
    }),
    slots: element.slots.map(described),
    js: {
      properties: fields.map((field) => ({ ...described(field), type: field.type.text, 'read-only': field.readonly })),
      events: element.events.map(described),
    },
    css: { parts: element.cssParts.map(described) },
  };
}

/** Each file's content, by its name. */
export function editorData(elements) {
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const properties = cssProperties(elements);
  return {
    'vscode.html-custom-data.json': { version: 1.1, tags: elements.map(vsCodeTag) },
    'vscode.css-custom-data.json': { version: 1.1, properties },
    'web-types.json': {
      $schema: 'https://json.schemastore.org/web-types',
      name,
      version,
      'js-types-syntax': 'typescript',
      'description-markup': 'markdown',
      contributions: { html: { elements: elements.map(webElement) }, css: { properties } },
    },
  };
}
