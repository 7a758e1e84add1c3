// The page that plays a published game.
import { fromData } from '../../player/data.js';
import { dataIn } from '../../player/embedded.js';
import { apologise, loadGame } from '../../player/launch.js';
import { Stage } from '../../player/stage.js';
import { PAGE_DATA, type PageData } from '../protocol.js';
import { askName } from './name-screen.js';
import { homeworkOf, knownPupil, rememberPupil } from './pupil.js';

async function play(data: PageData): Promise<void> {
  const game = fromData(data.game);
  const stage = new Stage('play');
  const pupil = game.handIn ? (knownPupil() ?? askName(stage, game, data)) : undefined;
  const [putOn, name] = await Promise.all([loadGame(game, location.origin), pupil]);
  if (name) {
    rememberPupil(name);
    stage.homework = homeworkOf(name, data);
  }
  await putOn(stage);
  if (pupil instanceof Promise) stage.focus();
}

play(dataIn(document, PAGE_DATA) as unknown as PageData).catch(apologise);
