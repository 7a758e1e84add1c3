// Challenge links to the home page are for the daily game.
import { forward } from '../forward.js';

forward((fragment) => (fragment.startsWith('playtag=') ? `daily.html#${fragment}` : undefined));
