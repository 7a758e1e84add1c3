// What a view renders, and what the shell adds to it, as the picture that the frame draws.
import type { Failure } from '../../core/errors.js';
import type { State } from '../../core/rules.js';
import type { Dialog, Picture } from '../frame/picture.js';
import type { Attachment } from '../game/feature.js';
import type { Game } from '../game/game.js';
import type { Outline, Scene, Status, View } from '../game/view.js';
import type { Ending } from './ending.js';

/** What the shell knows besides the game's state. */
export interface Circumstances extends Pick<Picture, 'language' | 'muted' | 'resetAsks'> {
  ending: Ending;
  best: { readonly value: number; readonly beaten: boolean };
  failure?: Failure;
  holdsEarlierWin?: boolean;
  attachments: readonly Attachment<unknown>[];
}

/** What watchers add to one of the screens, if any does. */
function inserted({ ending }: Circumstances, screen: 'start' | 'paused' | 'end'): unknown[] | undefined {
  const all = ending.inserts.map((insert) => insert[screen]);
  return all.some(Boolean) ? all : undefined;
}

function endScreen(game: Game, state: State, { end }: Scene, circumstances: Circumstances): Dialog {
  const { best, ending, attachments } = circumstances;
  const insert = inserted(circumstances, 'end');
  const { title, text, figures = [], content, sudden } = end || {};
  const grade = ending.showsGrade ? [game.figure('grade', game.text('percent', { number: game.grade }))] : [];
  return {
    title:
      ending.inserts.find(({ endTitle }) => endTitle)?.endTitle ?? title ?? game.text(ending.verdictOn(state).title),
    text: [best.beaten && game.text('newBest'), text].filter(Boolean).join(' '),
    figures: [...(ending.practising ? [] : [game.figure('score', state.score), ...grade]), ...figures],
    content: [content, ...attachments.map((each) => each.renderEnd?.())],
    insert,
    held: game.held,
    // A game with no end screen of its own ends under the player's fingers.
    sudden: end === false || sudden,
    endedAt: ending.at,
    action: 'again',
  };
}

function screenOf(game: Game, state: State, scene: Scene, circumstances: Circumstances): Dialog | undefined {
  const { phase, text } = game;
  const { start, end } = scene;
  if (phase === 'paused') return { title: text('paused'), action: 'resume', insert: inserted(circumstances, 'paused') };
  const insert = inserted(circumstances, 'start');
  if (phase === 'ready' && (start || insert))
    return { title: text('ready'), ...(start === true ? {} : start), action: 'start', insert };
  return state.outcome && (end !== false || inserted(circumstances, 'end'))
    ? endScreen(game, state, scene, circumstances)
    : undefined;
}

/** Praise does not outlast a loss, nor blame a win. Nor does either outlast a game that has a grade to tell. */
function statusOf(
  { phase, state, text, held }: Game,
  scene: Scene | undefined,
  circumstances: Circumstances,
): Status | undefined {
  if (circumstances.resetAsks) return { text: text('confirmStart'), mood: 'bad' };
  if (phase === 'ready' && circumstances.holdsEarlierWin) return { text: text('winKept'), mood: 'good' };
  const status = scene?.status;
  const stale = (phase === 'lost' && status?.mood === 'good') || (phase === 'won' && status?.mood === 'bad');
  return stale || (held && state?.outcome) ? undefined : status;
}

/** The end screen in words. It is spoken even for a game that shows none. */
export function spokenEnd(game: Game, state: State, scene: Scene, circumstances: Circumstances): string {
  const { title, text, figures = [] } = endScreen(game, state, scene, circumstances);
  return [title, text, ...figures.map(({ label, value }) => `${label} ${value}`)].filter(Boolean).join(' – ');
}

export function pictureOf(game: Game, view: View<State>, circumstances: Circumstances): Picture {
  const { phase, state, settings, variant, text, figure } = game;
  const { language, muted, best, failure, attachments, ending, resetAsks } = circumstances;
  const scene = state && view.render(state);
  const outline: Outline = { ...view.outline?.(state), ...scene };
  const { name = text('name'), help = text('help'), figures = [], resetLabel, below, longestStatus } = outline;
  const scores = [
    figure('score', scene?.score ?? state?.score ?? 0),
    // A variant has a best score of its own.
    figure('best', best.value, variant ? `${text('best')} (${text(variant)})` : undefined),
  ];
  return {
    phase,
    theme: settings.theme,
    language,
    name,
    help: settings.noHelp ? undefined : help,
    figures: [...(ending.practising ? [] : scores), ...figures],
    board: scene?.board,
    failure,
    screen: state && scene && screenOf(game, state, scene, circumstances),
    status: statusOf(game, scene, circumstances),
    longestStatus,
    below: [below, ...attachments.map((each) => each.render?.())],
    notices: ending.inserts.map(({ notice }) => notice),
    cheered: Boolean(state && ending.verdictOn(state).cheered),
    resetLabel,
    resetAsks,
    muted,
    fullscreen: settings.fullscreen,
  };
}
