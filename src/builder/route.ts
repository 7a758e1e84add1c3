// The builder's address says which game and step are open, so that a reload and the Back button keep one's place.

export const STEPS = { game: 'Game', cards: 'Cards', looks: 'Looks', share: 'Share', results: 'Results' };

export type StepName = keyof typeof STEPS;

export interface Route {
  /** Absent in My games. */
  key?: string;
  step: StepName;
  /** The place of a card to show. */
  place?: number;
  /** The id of a published game, for its projector view. */
  projected?: string;
}

export const MY_GAMES = '#my-games';

export function addressOf({ key, step, place }: Route): string {
  return `#${key}/${step}${place === undefined ? '' : `/${place + 1}`}`;
}

export function projectorAddress(gameId: string): string {
  return `#projector=${gameId}`;
}

export function currentRoute(): Route {
  const projected = /^#projector=(\w+)$/.exec(location.hash)?.[1];
  if (projected) return { step: 'results', projected };
  const [, key, step, number] = /^#([\w-]+)\/(\w+)(?:\/(\d+))?$/.exec(location.hash) ?? [];
  if (!Object.hasOwn(STEPS, step)) return { step: 'game' };
  return { key, step: step as StepName, place: number ? Number(number) - 1 : undefined };
}
