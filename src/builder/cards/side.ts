// One side of a card in the list: its words, its picture and its sound.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { labelOf } from '../../internal/results.js';
import { captionOf } from '../../player/file-names.js';
import {
  isAwaited,
  isDescribedByName,
  MEDIA,
  type Medium,
  type Row,
  type Side,
  type SideName,
} from '../../player/rows.js';
import type { Editor } from '../editor.js';
import { onDrop, type Dropped } from '../intake/drop.js';
import { withFile } from '../intake/join.js';
import { mediaUrl, mediumOf } from '../intake/media.js';
import { fileInput } from '../ui/drop-zone.js';
import { valueOf } from '../ui/fields.js';
import { icon } from '../ui/icons.js';

const NAMES = { image: 'picture', audio: 'sound' };

/** One for the whole list, so that a sound stops the last. */
const loudspeaker = new Audio();

export interface SidePlace {
  editor: Editor;
  row: Row;
  name: SideName;
  /** The card's number in the list. */
  number: number;
}

export function reportPlace({ key }: Row): string {
  return `card-${key}`;
}

function changeSide({ editor, row, name }: SidePlace, change: (side: Side) => Side, run?: string): void {
  editor.changeRow(row.key, (now) => ({ [name]: change(now[name]) }), run && `${row.key} ${name} ${run}`);
}

/** `wanted` is what the button was for. A drop goes by what the file is. */
function takeFiles(place: SidePlace, files: Dropped[], wanted?: Medium): Promise<void> {
  return place.editor.reports.attempt(reportPlace(place.row), 'Reading…', async () => {
    const media = files.map(({ file }) => wanted ?? mediumOf(file));
    if (new Set(media).size < files.length)
      throw new Error('A side has one picture and one sound. Drop more above the list.');
    for (const [index, { file, path }] of files.entries()) {
      const medium = media[index];
      if (!medium) throw new Error(`${path} is not a picture or a sound.`);
      const url = await mediaUrl(medium, file, path);
      changeSide(place, (side) => withFile(side, { medium, path, url }));
    }
    return undefined;
  });
}

/** A description that was the file's name goes with the file. */
function without(side: Side, medium: Medium): Side {
  const rest: Side = { ...side, [medium]: undefined, [`${medium}Name`]: undefined };
  if (!rest.image && !rest.audio) return { ...rest, alt: undefined };
  if (!isDescribedByName(side)) return rest;
  return { ...rest, alt: rest.text ? undefined : captionOf(rest.imageName ?? rest.audioName ?? '') };
}

function renderMedium(place: SidePlace, medium: Medium, where: string): unknown {
  const side = place.row[place.name];
  const address = side[medium];
  if (!address) return nothing;
  const remove = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest('.side')?.querySelector('input')?.focus();
    changeSide(place, (now) => without(now, medium));
  };
  const play = (): unknown =>
    Object.assign(loudspeaker, { src: address })
      .play()
      .catch(() => {});
  const shown = isAwaited(address)
    ? html`<span class="problem">${address} is missing</span>`
    : medium === 'image'
      ? html`<img src=${address} alt="" title=${side.imageName ?? nothing} loading="lazy" decoding="async" />`
      : html`<button class="plain repeats" aria-label="Play the sound on ${where}" @click=${play}>
          ${icon('play')}
        </button>`;
  return html`<span class="medium">
    ${shown}<button class="plain" aria-label="Remove the ${NAMES[medium]} from ${where}" @click=${remove}>
      ${icon('remove')}
    </button>
  </span>`;
}

export function renderSide(place: SidePlace): TemplateResult {
  const { row, name, number } = place;
  const side = row[name];
  const where = `the ${name} of card ${number}`;
  const hasMedia = Boolean(side.image || side.audio);
  // The formatting would be shown in place of the new words.
  const type = (text: string): void => changeSide(place, (now) => ({ ...now, text, html: undefined }), 'text');
  const describe = (alt: string): void => changeSide(place, (now) => ({ ...now, alt }), 'alt');
  const adder = (medium: Medium): TemplateResult =>
    html`<label class="adder" title="Add a ${NAMES[medium]}">
      ${icon(medium)}${fileInput(`${medium}/*`, (files) => takeFiles(place, files, medium), { label: `Add a ${NAMES[medium]} to ${where}` })}
    </label>`;
  const description = html`<label class="description"
    >Described as${isDescribedByName(side) ? ', from the file’s name' : ''}<input
      dir="auto"
      aria-label="Described as, on ${where}"
      .value=${live(side.alt ?? '')}
      @input=${valueOf(describe)}
  /></label>`;
  return html`<div class="side" @drop=${onDrop((files) => takeFiles(place, files))}>
    <div class="line">
      <input
        class="words"
        dir="auto"
        autocomplete="off"
        enterkeyhint="next"
        aria-label="${name === 'front' ? 'Front' : 'Back'} of card ${number}"
        placeholder=${name === 'front' ? 'Front' : 'Back'}
        .value=${live(side.text ?? (side.html ? labelOf({ html: side.html }) : ''))}
        @input=${valueOf(type)}
      />
      ${MEDIA.map(adder)}
    </div>
    ${side.html ? html`<small>Has formatting, until you change its words.</small>` : nothing}
    ${
      hasMedia
        ? html`<div class="media">
            ${MEDIA.map((medium) => renderMedium(place, medium, where))}${side.alt || !side.text ? description : nothing}
          </div>`
        : nothing
    }
  </div>`;
}
