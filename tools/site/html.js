// Text as HTML.

export const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** A description, whose only markup is code between backticks. */
export const inline = (text) => escape(text).replace(/`([^`]+)`/g, '<code>$1</code>');

export const joined = (items, toHtml) => items.map(toHtml).join('');

/** As GitHub makes them, so that one link works in both places. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s-]/gu, '')
    .replaceAll(' ', '-');

/** A heading that links to itself, so that its address is easy to take. */
export function heading(depth, id, html) {
  const content = depth === 1 || html.includes('<a ') ? html : `<a href="#${id}">${html}</a>`;
  return `<h${depth} id="${id}">${content}</h${depth}>`;
}

/** On a phone each row is a block, where a cell is labelled with its column's heading. `rows` are `{ cells, id? }`. */
export function table(head, rows, kind = '') {
  const labels = head.map((html) => html.replace(/<.*?>/g, ''));
  const cell = (html, column) =>
    `<td${column && head.length > 2 ? ` data-label="${labels[column]}"` : ''}>${html}</td>`;
  return `<table class="rows ${kind}"><thead><tr>${joined(head, (html) => (html ? `<th>${html}</th>` : '<td></td>'))}</tr></thead>
    <tbody>${joined(rows, ({ id, cells }) => `<tr${id ? ` id="${id}"` : ''}>${joined(cells, cell)}</tr>`)}</tbody></table>`;
}
