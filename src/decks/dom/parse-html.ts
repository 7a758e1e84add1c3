import { render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

export type ParseHtml = (markup: string) => Element;

/**
 * Parses markup into a document where nothing runs or loads. The result is not clean: see sanitise.ts.
 * Lit does it, inside a `<template>`, so that a page with Trusted Types need allow no second policy.
 */
export function parseHtml(markup: string): Element {
  const holder = document.createDocumentFragment();
  // Its own end tag is the only way out of a template.
  render(unsafeHTML(`<template>${markup.replace(/<(?=\/template)/gi, '&lt;')}`), holder);
  const { content } = holder.querySelector('template') as HTMLTemplateElement;
  const root = content.ownerDocument.createElement('span');
  root.append(content);
  return root;
}
