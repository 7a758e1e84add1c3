// dist/autoloader.js: loads each element's file from beside itself, when its tag first appears.
import { TAGS } from '../generated/tags.js';

/** The wait after a first failure. It doubles with each further one. */
const RETRY_MS = 1000;

const observer = new MutationObserver((changes) => {
  for (const { addedNodes } of changes)
    for (const node of addedNodes as NodeListOf<Element>) {
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      notice(node);
      search(node);
    }
});
/** Our tags whose files have been asked for, and others' tags whose definitions are awaited. */
const handled = new Set<string>();
let pageScriptsHaveRun = document.readyState === 'complete';

function load(tag: string, failures = 0): void {
  if (customElements.get(tag)) return;
  const address = new URL(`${tag}.js`, import.meta.url);
  // A `?ver=` that got this file past a cache has to do so for the element's too.
  address.search = new URL(import.meta.url).search;
  // A browser remembers a module that failed, and asks again only under a new address.
  if (failures) address.searchParams.set('retry', String(failures));
  import(address.href).catch((error: unknown) => {
    console.error(error);
    new Promise((again) => {
      setTimeout(again, RETRY_MS * 2 ** failures);
      addEventListener('online', again, { once: true });
    }).then(() => load(tag, failures + 1));
  });
}

/** Whether one of the page's own scripts is about to define the tag. */
function isOnItsWay(tag: string): unknown {
  return !pageScriptsHaveRun && document.querySelector(`script[src*="playtag.js"],script[src*="${tag}.js"]`);
}

function notice({ localName: tag, shadowRoot }: Element): void {
  const isOurs = TAGS.includes(tag);
  if (shadowRoot && !isOurs) discover(shadowRoot);
  if (!/-/.test(tag) || handled.has(tag) || customElements.get(tag) || (isOurs && isOnItsWay(tag))) return;
  handled.add(tag);
  if (isOurs) load(tag);
  // It may get a shadow root then. Some names, such as MathML's `annotation-xml`, cannot be defined.
  else customElements.whenDefined(tag).then(searchPage, () => {});
}

function search(root: ParentNode): void {
  for (const element of root.querySelectorAll('*')) notice(element);
}

function searchPage(): void {
  discover(document);
}

/** Watches a root that the autoloader cannot find itself: a closed one, or one attached to an element that is in the page already. */
export function discover(root: Document | ShadowRoot): void {
  observer.observe(root, { childList: true, subtree: true });
  search(root);
}

// This script may itself come between the two.
for (const type of ['DOMContentLoaded', 'load'])
  addEventListener(type, () => {
    pageScriptsHaveRun = true;
    searchPage();
  });
searchPage();
