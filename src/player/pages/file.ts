// The script that plays a downloaded page's game.
import { embeddedIn } from '../embedded.js';
import { Stage } from '../stage.js';

const game = embeddedIn(document);
if (game) new Stage(document.body.hasAttribute('data-scorm') ? 'package' : 'play').show(game);
