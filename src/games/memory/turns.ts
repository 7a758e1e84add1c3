// Playing in turns, against people or the computer: whose turn it is, and who won. It loads on demand.
import type { Game, html as Html, Screen } from '../../kit.js';
import { peopleIn } from './options.js';
import type { MemoryState } from './rules.js';

function playerName({ text }: Game, { options }: MemoryState, player: number): string {
  const { players } = options;
  if (player === peopleIn(options)) return text('computer');
  if (Array.isArray(players)) return players[player];
  return players === 1 ? text('you') : text('player', { number: player + 1 });
}

function winnerText(game: Game, state: MemoryState): string {
  const { found, options } = state;
  const most = Math.max(...found);
  const winner = found.indexOf(most);
  if (winner !== found.lastIndexOf(most)) return game.text('tie');
  const isYou = options.players === 1 && winner === 0;
  return isYou ? game.text('won') : game.text('winner', { name: playerName(game, state, winner) });
}

export function turnText(game: Game, state: MemoryState): string {
  return game.text('turn', { name: playerName(game, state, state.turn) });
}

/** What the end screen says of a cleared board. */
export function standings(game: Game, state: MemoryState): Screen {
  const tally = state.found.map((count, player) =>
    game.text('tally', { name: playerName(game, state, player), count }),
  );
  return { title: winnerText(game, state), text: tally.join(' · ') };
}

/** Among people, whoever is ahead wins. A person alone has lost to the clock, even when ahead of the computer. */
export function standingsAtTimeUp(game: Game, state: MemoryState): Screen {
  const { title, text } = standings(game, state);
  const timeUp = game.text('timeUp');
  return peopleIn(state.options) > 1 ? { title, text: `${timeUp} · ${text}` } : { title: timeUp, text };
}

/** The view lends its `html`, because a part has no Lit of its own. */
export function renderPlayers(html: typeof Html, game: Game, state: MemoryState): unknown {
  return html`<ul class="players" part="players">
    ${state.found.map((pairs, player) => {
      const active = player === state.turn && !state.outcome;
      return html`<li
        class=${active ? 'filled' : ''}
        part=${active ? 'player active' : 'player'}
        aria-current=${active}
      >
        <bdi>${playerName(game, state, player)}</bdi>: <b>${game.number(pairs)}</b>
      </li>`;
    })}
  </ul>`;
}
