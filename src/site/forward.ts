/** Sends a visitor on, if `placeFor` gives another address for the fragment that they came with or pasted. */
export function forward(placeFor: (fragment: string) => string | undefined): void {
  const follow = (): void => {
    const place = placeFor(location.hash.slice(1));
    if (place) location.replace(place);
  };
  addEventListener('hashchange', follow);
  follow();
}
