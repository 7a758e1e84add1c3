// A page that offers activities. The choice is kept in the tab's history, so a reload stays in it and Back leaves it.
import { codeInAddress, decodeChallenge, removeInvitation } from '../../internal/results.js';
import type { Game } from '../game.js';
import type { Stage } from '../stage.js';
import { Activities } from './activities.js';
import { choiceOf } from './offer.js';

/** A friend's challenge leads to the activity that it is for. For any other, the main game apologises. */
async function wanted(game: Game): Promise<unknown> {
  const code = codeInAddress();
  if (code === undefined) return history.state?.activity;
  const challenge = await decodeChallenge(code).catch(() => undefined);
  const activity = choiceOf(game).find((each) => each === challenge?.record.game) ?? game.tag;
  // For when the challenge has been dismissed.
  history.replaceState({ activity }, '');
  return activity;
}

export async function offerActivities(stage: Stage, game: Game, signal?: AbortSignal): Promise<void> {
  const activities = new Activities(stage, (activity) => {
    history.pushState({ activity }, '');
    removeInvitation();
  });
  addEventListener('popstate', async () => activities.turnTo(await wanted(game)), { signal });
  activities.show(game, await wanted(game));
}
