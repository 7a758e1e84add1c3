// Sounds that play in the author's browser, and not on a pupil's older iPad: Safari has played Ogg only since 18.4.
import { html, nothing } from 'lit';
import { listed } from '../internal/decks.js';
import type { Track } from '../player/game.js';
import type { Row } from '../player/rows.js';

/** How an Ogg and a WebM file begin, in base64. A file's name and type may say otherwise. */
const SILENT_CONTENT = /^data:[^,]*;base64,(T2dnU|GkXfo)/;
const SILENT_ENDING = /\.(og[ag]|opus|web[am])($|[?#])/i;

function isSilent(address = ''): boolean {
  return (address.startsWith('data:') ? SILENT_CONTENT : SILENT_ENDING).test(address);
}

export function renderSilentSounds(rows: readonly Row[], track?: Track): unknown {
  const cards = rows.flatMap(({ front, back }, place) =>
    isSilent(front.audio) || isSilent(back.audio) ? place + 1 : [],
  );
  const sounds = [cards.length > 0 && `the sound on card ${listed(cards)}`, isSilent(track?.url) && 'the music'];
  const which = sounds.filter(Boolean).join(' and ');
  return which
    ? html`<p class="doubt">
        On older iPads and iPhones, ${which} will be silent: they do not play Ogg or WebM. Use MP3 or M4A instead.
      </p>`
    : nothing;
}
