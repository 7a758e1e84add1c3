import { html, render } from 'lit';

export type ParseHtml = (markup: string) => Element;

/**
 * Parses markup into a document where nothing runs or loads. The result is not clean: see sanitise.ts.
 * Lit does it, inside a `<template>`, so that a page with Trusted Types need allow no second policy.
 */
export function parseHtml(markup: string): Element {
  const holder = document.createDocumentFragment();
  // Its own end tag is the only way out of a template.
  const raw = [`<template>${markup.replace(/<(?=\/template)/gi, '&lt;')}`];
  // What Lit's `unsafeHTML` does, without the parts of it that need a page.
  render(html(Object.assign(raw, { raw })), holder);
  const { content } = holder.querySelector('template') as HTMLTemplateElement;
  const root = content.ownerDocument.createElement('span');
  root.append(content);
  return root;
}
