// The script that plays a downloaded page's game.
import { choiceOf } from '../activities/offer.js';
import { offerActivities } from '../activities/page.js';
import { embeddedIn } from '../embedded.js';
import { Stage } from '../stage.js';

const game = embeddedIn(document);
const stage = new Stage(document.body.hasAttribute('data-scorm') ? 'package' : 'play');

if (game && choiceOf(game).length) offerActivities(stage, game);
else if (game) stage.show(game);
