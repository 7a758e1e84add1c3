import type { TemplateResult } from 'lit';
import { playedAs } from '../../player/activities/offer.js';
import { ON, settingOf, withSettings } from '../../player/game.js';
import { optionsOf, type Tag } from '../../player/kinds.js';
import { settingFault } from '../checks.js';
import type { Editor } from '../editor.js';
import { choiceField, textField, toggle } from '../ui/fields.js';
import { wordingOf } from '../wording.js';

/** The control for one of a game's settings, or of its activity `tag`. `usual` is what the game does while it is left empty. */
export function setting(editor: Editor, name: string, usual?: unknown, tag: Tag = editor.game.tag): TemplateResult {
  const game = playedAs(editor.game, tag);
  const id = tag === editor.game.tag ? `setting-${name}` : `${tag}-${name}`;
  const { label, hint, choices, placeholder } = wordingOf(tag, name);
  const { kind, fallback } = optionsOf(tag)[name];
  const value = settingOf(game, name);
  const set = (typed: string, run?: string): void =>
    editor.change(withSettings({ ...editor.game, tag }, { [name]: typed }), run);
  if (kind === 'flag') return toggle(label, Boolean(value), (on) => set(on ? ON : ''), hint);
  const field = { id, label, hint, value, fault: settingFault(game, name) };
  if (!choices) {
    const handle = (typed: string): void => set(typed, id);
    return textField({ ...field, handle }, { placeholder: placeholder ?? String(usual ?? '') });
  }
  const shown = value || ('' in choices ? '' : String(usual ?? fallback));
  return choiceField({ ...field, value: shown, handle: set }, Object.entries(choices));
}
