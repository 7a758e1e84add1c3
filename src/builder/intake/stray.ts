// Files that are dropped outside any zone.
import { usesCards } from '../../player/kinds.js';
import type { Editor } from '../editor.js';
import type { StepName } from '../route.js';
import { addCardFiles, CARD_FILES } from './card-files.js';
import { onDrop, type Dropped } from './drop.js';
import { isGameFile } from './game-file.js';
import { hasPlaceFor } from './join.js';
import { mediumOf } from './media.js';
import { addMessages, MESSAGES } from './messages.js';
import { setPicture } from './picture.js';
import { MUSIC, setTrack } from './track.js';

/** Where they are taken, and reported on. */
export interface Destination {
  step: StepName;
  place: string;
  take(): Promise<void>;
}

/** Left alone, a browser would open the file in place of the page. A downloaded game is taken even from a zone. */
export function catchStrays(view: Window, take: (files: Dropped[]) => void): void {
  const drop = onDrop(take);
  const isGame = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.files.length === 1 && isGameFile(dataTransfer.files[0]);
  view.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  view.addEventListener('drop', (event) => isGame(event) && drop(event), { capture: true });
  view.addEventListener('drop', drop);
}

/** Under Results, a page or a ZIP file is a saved chat. */
export function areGames(step: StepName, files: Dropped[]): boolean {
  return step !== 'results' && files.length > 0 && files.every(({ file }) => isGameFile(file));
}

/** The step in view has them, if it has a use for them. Away from the cards, a sound that no card asks for is music. */
export function destinationOf(editor: Editor, step: StepName, files: Dropped[]): Destination {
  if (step === 'results') return { step, place: MESSAGES, take: () => addMessages(editor, files) };
  const only = files.length === 1 ? files[0] : undefined;
  const medium = only && mediumOf(only.file);
  const isForLooks = step === 'looks' || !usesCards(editor.game);
  if (only && medium === 'audio') {
    const isForCard = step === 'cards' || hasPlaceFor(editor.game.rows, { medium, path: only.path, url: '' });
    if (isForLooks || !isForCard) return { step: 'looks', place: MUSIC, take: () => setTrack(editor, only.file) };
  }
  if (only && medium === 'image' && isForLooks)
    return { step: 'looks', place: 'logo', take: () => setPicture(editor, 'logo', only.file) };
  return { step: 'cards', place: CARD_FILES, take: () => addCardFiles(editor, files) };
}
