// The page in the builder's preview. It is a window of its own, so that a phone's size is a phone's.
import type { Game } from '../game.js';
import { Stage } from '../stage.js';

const stage = new Stage('preview');

addEventListener('playtag-show', (event) => stage.show((event as CustomEvent<Game>).detail));
