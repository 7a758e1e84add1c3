// What the playground shows, as data, and that as HTML to copy.
import { make } from '../dom.js';

export interface Shown {
  tag: string;
  attributes: Record<string, string>;
  /** Each is a face, and perhaps its partner. */
  cards?: string[][];
}

export function readCards(text = ''): string[][] {
  const lines = text.split('\n').map((line) => line.split(/[=\t](.*)/, 2).map((side) => side.trim()));
  return lines.filter(([face]) => face).map((sides) => sides.filter(Boolean));
}

/** The list that holds these cards, and the tag of each side. */
export function listFor(cards: string[][]): [list: 'dl' | 'ul', sides: ('dt' | 'dd' | 'li')[]] {
  return cards.some((sides) => sides.length > 1) ? ['dl', ['dt', 'dd']] : ['ul', ['li']];
}

type Code = (Node | string)[];

const coloured = (kind: string, text: string): Node => make('span', { class: `t-${kind}` }, text);

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

function tagged(tag: string, attributes: Shown['attributes'], content: Code = []): Code {
  const written = Object.entries(attributes).flatMap(([name, value]) => [
    ' ',
    coloured('function', name),
    ...(value ? ['=', coloured('string', `"${escape(value)}"`)] : []),
  ]);
  return ['<', coloured('keyword', tag), ...written, '>', ...content, '</', coloured('keyword', tag), '>'];
}

function listCode(cards: string[][]): Code {
  const [list, tags] = listFor(cards);
  const line = (sides: string[]): Code => [
    '\n    ',
    ...sides.flatMap((text, side) => tagged(tags[side], {}, [escape(text)])),
  ];
  return ['\n  ', ...tagged(list, {}, [...cards.flatMap(line), '\n  ']), '\n'];
}

export function codeOf(elements: Shown[]): Code {
  const lines = [
    ...elements.map(({ tag }) => tagged('script', { type: 'module', src: `dist/${tag}.js` })),
    ...elements.map(({ tag, attributes, cards }) => tagged(tag, attributes, cards?.length ? listCode(cards) : [])),
  ];
  return lines.flatMap((line) => ['\n', ...line]).slice(1);
}
