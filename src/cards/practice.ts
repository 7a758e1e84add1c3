// "Practise these": a study game's missed cards, as a game that counts for nothing.
import { css, html } from 'lit';
import type { Setup } from '../core/rules.js';
import { Run } from '../core/run.js';
import { studyTexts } from '../locales/en.js';
import type { Host } from '../shell/game/feature.js';
import type { CardsInUse, ToolSet, ToolsInUse } from './card-tools.js';
import { quietButtonStyles } from './quiet-button-styles.js';
import { missedPlaces, sizeOption, withDeal, type CardRules } from './dealing.js';

function practiceOn({ rules: given, engine, game, study }: Host, inUse: CardsInUse): ToolsInUse {
  const rules = given as CardRules;
  const { dealing } = rules;

  const missedIn = ({ state, setup }: Run): number[] =>
    (study && missedPlaces(rules, state, inUse.deals.get(setup)?.levels ?? [])) || [];

  function setupFor(missed: number[], { seed, options, deck }: Setup): Setup {
    const places = [...new Set([...missed, ...inUse.cards.keys()])];
    const cards = places.map((place) => inUse.cards[place]);
    let count = missed.length;
    // A game that does not take the other cards by themselves may need some of them, to make up its least size.
    while (!dealing.takesOthers && count < cards.length && sizeOption(rules)?.read(count) === undefined) count++;
    const bare = { seed: `${seed}+`, deck, options: { ...options, [dealing.size as string]: count } };
    const deal = dealing.deal(bare, cards.slice(0, count), cards.slice(count));
    const levels = deal.levels.map((drafts) => drafts.map((draft) => ({ ...draft, card: places[draft.card] })));
    const setup = withDeal(bare, deal);
    inUse.deals.set(setup, { levels });
    return setup;
  }

  function show(run: Run): void {
    // By way of no game, so that a finished one does not end again.
    engine.load('loading');
    inUse.prepare(run.setup);
    engine.load(run.state.outcome ?? 'ready', run, run.durationMs);
  }

  function practise(ended: Run): void {
    const run = new Run(rules, setupFor(missedIn(ended), ended.setup));
    run.practiceOf = ended.practiceOf ?? ended;
    show(run);
    engine.start();
  }

  const button = (part: string, key: string, press: () => void): unknown =>
    html`<button
      class="quiet-button"
      part=${part}
      @click=${(event: MouseEvent) => game.taps.isSecond(event) || press()}
    >
      ${game.text(key)}
    </button>`;

  return {
    render() {
      const result = engine.run?.practiceOf;
      if (!result) return undefined;
      return html`<p class="practising" part="practising">
        ${game.text('practising')} ${button('result', 'backToResult', () => show(result))}
      </p>`;
    },
    renderEnd() {
      const run = engine.run as Run;
      return dealing.size && missedIn(run).length ? button('practise', 'practise', () => practise(run)) : undefined;
    },
  };
}

export const practiceTools: ToolSet = {
  texts: studyTexts,
  styles: () => css`
    ${quietButtonStyles}
    .practising {
      font-size: 0.85em;
    }
  `,
  attach: (host, _painter, cards) => practiceOn(host, cards),
};
