export function isDaily(seed: string | null): boolean {
  return seed?.trim().toLowerCase() === 'daily';
}

/** The seed that the attribute stands for. For `daily` that is the player's local date, as `2031-03-09`. */
export function fixedSeed(attribute: string | null): string | null {
  if (!isDaily(attribute)) return attribute;
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function freshSeed(): string {
  return Math.random().toString(36).slice(2);
}

/** Whether a game with this `seed` attribute could have had that seed. Another day's daily game is still this page's game. */
export function seedFits(played: string, attribute: string | null): boolean {
  return isDaily(attribute) ? /^\d{4}-\d\d-\d\d$/.test(played) : (attribute ?? played) === played;
}
