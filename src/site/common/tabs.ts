import { chosen, keep } from './choices.js';

const tabsIn = (list: Element): HTMLElement[] => [...list.querySelectorAll<HTMLElement>('[role=tab]')];

function show(list: Element, name: string | null): void {
  const tabs = tabsIn(list);
  if (!tabs.some((tab) => tab.textContent === name)) return;
  for (const tab of tabs) {
    const isChosen = tab.textContent === name;
    tab.setAttribute('aria-selected', String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    document.getElementById(tab.getAttribute('aria-controls') ?? '')?.toggleAttribute('hidden', !isChosen);
  }
}

function choose(list: HTMLElement, tab: HTMLElement): void {
  const { group } = list.dataset;
  const { top } = tab.getBoundingClientRect();
  for (const each of group ? document.querySelectorAll(`[data-group="${group}"]`) : [list]) show(each, tab.textContent);
  // The examples above it have changed their height.
  scrollBy(0, tab.getBoundingClientRect().top - top);
  tab.focus();
  if (group) keep(group, tab.textContent);
}

export function runTabs(list: HTMLElement): void {
  const tabs = tabsIn(list);
  if (list.dataset.group) show(list, chosen(list.dataset.group));
  for (const [index, tab] of tabs.entries()) {
    const places: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    tab.addEventListener('click', () => choose(list, tab));
    tab.addEventListener('keydown', (event) => {
      if (!(event.key in places) || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(list, tabs.at(places[event.key]) ?? tab);
    });
  }
}
