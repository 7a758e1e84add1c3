// The page in the builder's preview. It is a window of its own, so that a phone's size is a phone's.
import { Activities } from '../activities/activities.js';
import type { Game } from '../game.js';
import { Stage } from '../stage.js';

const activities = new Activities(new Stage('preview'));

addEventListener('playtag-show', (event) => activities.show((event as CustomEvent<Game>).detail));
