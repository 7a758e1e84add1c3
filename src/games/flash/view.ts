import {
  GOOD,
  MISS,
  saveFile,
  TAP,
  type CardTools,
  type Face,
  type Game,
  type Scene,
  type Status,
  type StoreTools,
  type View,
} from '../../kit.js';
import { renderBoard, renderFiles, renderMain, renderRatings, renderRest } from './board.js';
import type { FlashOptions } from './options.js';
import type { Progress } from './progress.js';
import { FINISH, moveOf, RATINGS, type FlashState, type Rating } from './rules.js';
import { Sitting } from './sitting.js';
import { dayName, lengthOf } from './wording.js';

export function view(game: Game<FlashState, FlashOptions> & CardTools & StoreTools<Progress>): View<FlashState> {
  const { text, say, sound } = game;
  let sitting: Sitting;
  /** The sides of the card that was rated last. */
  let faces: Face[] = [];
  /** What came of loading a file. */
  let news: Status | undefined;
  /** Whether this visit is the one that says that a browser can forget. */
  let tells: boolean | undefined;

  const isInPlay = (): boolean => game.phase === 'playing' || game.phase === 'ready';

  function nextDue(): string {
    const { daysToNext } = sitting.agenda;
    return daysToNext ? text('nextDue', { when: dayName(daysToNext, game.lang) }) : '';
  }

  function present(): void {
    const face = sitting.sides.at(sitting.turns % 2)?.face;
    if (!face) return;
    game.voice(face);
    say(game.nameOf(face));
  }

  /** A game with no card left ends. One that begins so is practice. */
  function settle(): void {
    if (game.phase === 'playing' && !sitting.item) {
      if (game.state?.latest === undefined) sitting.practise();
      else game.play(FINISH);
    }
    game.redraw();
  }

  function turn(): void {
    const shown = sitting.item?.key;
    if (game.phase === 'ready') game.start();
    if (game.phase !== 'playing' || sitting.item?.key !== shown) return;
    sitting.turns++;
    news = undefined;
    sound(TAP);
    present();
    if (sitting.turns === 1) say([sitting.sides[0].card.note, text('howWell')].filter(Boolean).join(' '));
  }

  function rate(rating: Rating): void {
    if (game.phase !== 'playing' || !sitting.turns) return;
    faces = sitting.sides.slice(0, 2).map(({ face }) => game.plain(face));
    game.play(moveOf(rating, sitting.rate(rating)));
    settle();
  }

  function save(): void {
    saveFile(new Blob([JSON.stringify(game.store().export())], { type: 'application/json' }), 'progress.json');
  }

  async function load(file: File): Promise<void> {
    const count = await game
      .store()
      .importFile(file)
      .catch(() => undefined);
    const key = count ? 'fileLoaded' : count === 0 ? 'otherCards' : 'wrongFile';
    news = { text: text(key, { count: count ?? 0 }), mood: count ? 'good' : 'bad' };
    say(news.text);
  }

  game.listen('keydown', (event) => {
    const { key, code, target, repeat, altKey, ctrlKey, metaKey } = event;
    // A French keyboard has its digits on Shift.
    const digit = /^[1-4]$/.exec(key) ?? /(?<=^Digit)[1-4]$/.exec(code);
    const isOwn = (target as Element).getRootNode() === event.currentTarget && !(target as Element).matches('input');
    const turns = key === ' ' && !(target as Element).matches('button');
    if (!isOwn || !isInPlay() || !sitting.item || altKey || ctrlKey || metaKey || !(digit || turns)) return;
    event.preventDefault();
    if (repeat) return;
    if (digit) rate(Number(digit[0]) - 1);
    else turn();
  });

  function renderCard(): unknown {
    const { sides, turns } = sitting;
    const { face } = sides[turns % 2];
    const parts = turns % 2 ? 'answer' : 'prompt';
    return game.loneCard({ face, name: game.nameOf(face), parts }, turn);
  }

  function renderButtons(): unknown {
    const { item, turns, practice } = sitting;
    if (!item) return renderMain(game, 'practise', 'practiseAnyway', game.start);
    if (!turns) return renderMain(game, 'reveal', 'reveal', turn);
    const waits = practice ? [] : RATINGS.map((_, rating) => lengthOf(game.store().waitMs(item, rating), game.lang));
    return renderRatings(game, waits, rate);
  }

  function status(): Status | undefined {
    const note = sitting.turns ? sitting.sides[0].card.note : undefined;
    if (note) return { text: note, authored: true };
    return news ?? (sitting.practice && isInPlay() ? { text: text('onlyPractice'), quiet: true } : undefined);
  }

  function render(): Scene {
    const { item, agenda, left } = sitting;
    const notice = game.store().isStored ? (tells ? 'canForget' : undefined) : 'cannotKeep';
    const middle = item ? renderCard() : renderRest(game, nextDue());
    return {
      board: renderBoard(game, agenda, middle, renderButtons()),
      figures: item ? [game.figure('due', left)] : [],
      status: status(),
      below: renderFiles(game, notice, save, load),
      end: { title: text('allDone'), text: nextDue(), sudden: true },
    };
  }

  return {
    outline: () => ({ name: text('flashName'), help: text('flashHelp') }),

    render,

    fit(board) {
      const middle = board.children[1] as HTMLElement;
      return board.offsetHeight - middle.offsetHeight + parseFloat(getComputedStyle(middle).minHeight);
    },

    phaseChanged(before) {
      if (game.phase === 'playing') {
        // Once the engine has finished starting.
        if (!sitting.item) queueMicrotask(settle);
        return;
      }
      // Anything but a pause or an end is another game.
      if (!game.state || (before === 'playing' && game.phase !== 'ready')) return;
      const progress = game.store();
      sitting = new Sitting(progress, game);
      tells ??= !progress.isTold;
      progress.onChange = () => {
        sitting.refresh();
        settle();
      };
    },

    react({ latest }) {
      if (latest === undefined) return;
      sound(latest ? GOOD : MISS);
      present();
    },

    moveDetail: ({ latest }) =>
      latest === undefined ? undefined : { correct: latest > 0, faces, rating: RATINGS[latest] },

    resumesItself: () => true,
  };
}
