// The page that plays a published game.
import { Store } from '../../internal/results.js';
import { fromData } from '../../player/data.js';
import { dataIn } from '../../player/embedded.js';
import { apologise, loadGame, loadScripts } from '../../player/launch.js';
import { companionScriptsOf } from '../../player/scripts.js';
import { Stage } from '../../player/stage.js';
import { PAGE_DATA, type PageData } from '../protocol.js';
import { PageCampaign } from './campaign.js';
import { askName } from './name-screen.js';
import { homeworkOf, knownPupil, rememberPupil } from './pupil.js';

const data = dataIn(document, PAGE_DATA) as unknown as PageData;
const authored = fromData(data.game);
const game = { ...authored, leaderboard: authored.leaderboard || Boolean(data.offer?.sharesBoard) };
const store = new Store(() => !game.settings.noStorage);
const campaign = data.offer && new PageCampaign(data, data.offer, store);
const loading = loadGame(game, location.origin);

/** One player's stay, until they pass the device on. That needs no connection. */
async function play(known?: string): Promise<void> {
  const [stage, stay] = [new Stage('play'), new AbortController()];
  stage.campaign = campaign;
  const isAsked = game.handIn && !known;
  const [putOn, pupil] = await Promise.all([loading, isAsked ? askName(stage, game, data, store) : known]);
  if (pupil) {
    rememberPupil(store, pupil);
    stage.homework = homeworkOf(pupil, data, store, () => {
      stay.abort();
      play().catch(apologise);
    });
  }
  await putOn(stage, stay.signal);
  if (isAsked) stage.focus();
}

// After the game, so that on a slow line they do not hold up its first card.
const companions = loading.then(() => loadScripts(companionScriptsOf(game), location.origin));

Promise.all([play(game.handIn ? knownPupil(store) : undefined), companions]).catch(apologise);
