// What a reader has chosen, kept from page to page where the browser allows that.
const PREFIX = 'playtag-site:';

export function chosen(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function keep(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // The choice lasts as long as this page.
  }
}
