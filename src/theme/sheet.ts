// Style sheets for on-demand parts. Lit's own `css` would bring Lit into each of those files.

export const css = String.raw;

const sheets = new Map<string, CSSStyleSheet>();

export function adopt(root: ShadowRoot, styles: string): void {
  // jsdom cannot adopt style sheets.
  if (!root.adoptedStyleSheets) return;
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  root.adoptedStyleSheets.push(sheet);
}
