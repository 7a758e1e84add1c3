import type { TemplateResult } from 'lit';
import { ON, settingOf } from '../../player/game.js';
import { optionsOf } from '../../player/kinds.js';
import { settingFault } from '../checks.js';
import type { Editor } from '../editor.js';
import { choiceField, textField, toggle } from '../ui/fields.js';
import { wordingOf } from '../wording.js';

/** The control for one of a game's settings. `usual` is what the game does while it is left empty. */
export function setting(editor: Editor, name: string, usual?: unknown): TemplateResult {
  const { game } = editor;
  const { label, hint, choices, placeholder } = wordingOf(game.tag, name);
  const { kind, fallback } = optionsOf(game.tag)[name];
  const value = settingOf(game, name);
  if (kind === 'flag') return toggle(label, Boolean(value), (on) => editor.set({ [name]: on ? ON : '' }), hint);
  const field = { id: `setting-${name}`, label, hint, value, fault: settingFault(game, name) };
  if (!choices) {
    const handle = (typed: string): void => editor.set({ [name]: typed }, name);
    return textField({ ...field, handle }, { placeholder: placeholder ?? String(usual ?? '') });
  }
  const shown = value || ('' in choices ? '' : String(fallback));
  return choiceField(
    { ...field, value: shown, handle: (chosen) => editor.set({ [name]: chosen }) },
    Object.entries(choices),
  );
}
