const ATTRIBUTES = ['src', 'srcset', 'data-src', 'alt', 'lang', 'slot', 'hidden'];

function isSlotted(node: Node): boolean {
  return Boolean((node as Element).slot);
}

function touchesDeck(
  { target, type, attributeName, addedNodes, removedNodes }: MutationRecord,
  host: Element,
): boolean {
  if (target === host)
    return type === 'childList' && [...addedNodes, ...removedNodes].some((node) => 'slot' in node && !isSlotted(node));
  let child: Node | null = target;
  while (child && child.parentNode !== host) child = child.parentNode;
  return attributeName === 'slot' || Boolean(child && !isSlotted(child));
}

/** Tells of changes to an element's children, apart from slotted ones. Returns a function that stops this. */
export function watchChildren(host: Element, changed: () => void): () => void {
  const observer = new MutationObserver((records) => records.some((record) => touchesDeck(record, host)) && changed());
  observer.observe(host, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
  return () => observer.disconnect();
}
