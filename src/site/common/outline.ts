/** Marks the link to the section that is being read: the last whose heading is above the window's upper third. */
export function followReader(outline: HTMLElement): void {
  const links = [...outline.querySelectorAll('a')];
  const headings = links.map(({ hash }) => document.getElementById(decodeURIComponent(hash.slice(1))) as Element);
  const passed = new Set<Element>();
  const mark = (entries: IntersectionObserverEntry[]): void => {
    for (const { target, isIntersecting } of entries) passed[isIntersecting ? 'add' : 'delete'](target);
    const current = headings.findLastIndex((heading) => passed.has(heading));
    for (const [index, link] of links.entries()) {
      if (index === current) link.setAttribute('aria-current', 'location');
      else link.removeAttribute('aria-current');
    }
  };
  const observer = new IntersectionObserver(mark, { rootMargin: '1000000px 0px -67% 0px' });
  for (const heading of headings) observer.observe(heading);
}
