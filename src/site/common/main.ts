// What every page of the site has.
import { copyText } from '../copy-text.js';
import { runExample } from './examples.js';
import { followReader } from './outline.js';
import { offerSchemes } from './scheme.js';
import { offerSearch } from './search.js';
import { runTabs } from './tabs.js';

function each(selector: string, use: (element: HTMLElement) => void): void {
  for (const element of document.querySelectorAll<HTMLElement>(selector)) use(element);
}

function onClick(selector: string, use: (element: HTMLElement) => void): void {
  document.addEventListener('click', (event) => {
    const element = (event.target as Element).closest<HTMLElement>(selector);
    if (!element) return;
    event.preventDefault();
    use(element);
  });
}

each('.find', offerSearch);
each('.outline', followReader);
each('.scheme', offerSchemes);
each('.tabs > [role=tablist]', runTabs);
onClick('[data-copy]', (button) => copyText(button.previousElementSibling?.textContent ?? '', button));
onClick('[data-opens]', (button) =>
  button.setAttribute('aria-expanded', String(button.getAttribute('aria-expanded') !== 'true')),
);
// The fragment is not the link's to change: the builder keeps its step there, and a game its challenge.
onClick('.skip', () =>
  each('main', (main) => {
    main.tabIndex = -1;
    main.focus();
    main.addEventListener('blur', () => main.removeAttribute('tabindex'), { once: true });
  }),
);
// The examples wait, so that they do not hold up the text or the playground.
addEventListener('load', () => each('[data-scripts]', runExample));
