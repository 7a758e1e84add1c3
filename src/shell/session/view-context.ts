// The `game` that a view is given.
import type { ReactiveElement } from 'lit';
import type { Engine } from '../../core/engine.js';
import { gradeOf, type State } from '../../core/rules.js';
import type { Speaker } from '../../sound/speaker.js';
import type { Language } from '../element/language.js';
import type { Announcer } from '../frame/announcer.js';
import type { Definition } from '../game/definition.js';
import type { GameSettings } from '../game/game-settings.js';
import type { Game } from '../game/game.js';
import { DoubleTap } from '../input/double-tap.js';
import { listenInside } from '../input/listen.js';

interface Sources<S extends State> extends Pick<Game<S>, 'play' | 'pause' | 'reset' | 'upcoming'> {
  element: ReactiveElement;
  definition: Definition<S>;
  settings: GameSettings;
  engine: Engine<S>;
  language: Language;
  announcer: Announcer;
  speaker: Speaker;
  variant(): string;
  held(): boolean;
  start(variant?: string, stamp?: number): void;
}

export function viewContext<S extends State>(sources: Sources<S>): Game<S> {
  const { element, definition, settings, engine, language, play, pause, reset, upcoming } = sources;
  const listen = listenInside(element);
  return {
    get phase() {
      return engine.phase;
    },
    get state() {
      return engine.run?.state;
    },
    get variant() {
      return sources.variant();
    },
    get grade() {
      return engine.run ? gradeOf(definition.rules, engine.run.state) : 0;
    },
    get elapsedMs() {
      return engine.elapsedMs;
    },
    get running() {
      return engine.running;
    },
    get held() {
      return sources.held();
    },
    get lang() {
      return language.tag;
    },
    settings,
    taps: new DoubleTap(listen),

    play,
    start: ({ variant, stamp } = {}) => sources.start(variant, stamp),
    pause,
    reset,
    upcoming,
    timeOf: (stamp) => engine.timeOf(stamp),

    text: (key, values) => language.text(key, values),
    number: (value, digits) => language.number(value, digits),
    figure: (part, value, label = language.text(part)) => ({
      part,
      label,
      value: typeof value === 'number' ? language.number(value) : value,
    }),
    say: (text) => sources.announcer.say(text),
    sound: (notes) => sources.speaker.play(notes),

    listen,
    redraw: () => element.requestUpdate(),
  };
}
