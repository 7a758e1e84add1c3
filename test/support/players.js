// Players that see only what a person sees. They need the fake clock.
import { activate, part, parts, pointer, rendered, send, textOf, tick, tickUntil } from './page.js';

const HAS_STATES = CSS.supports('selector(:state(listening))');
export const isListening = (game) =>
  HAS_STATES ? game.matches(':state(listening)') : textOf(game, 'status').startsWith('Your turn');

/** Watches Simon until it is the player's turn. Returns each step as `{ pad, atMs, litMs }`. */
export async function watchSteps(game, stepMs = 10) {
  const litPad = () => parts(game, 'pad').indexOf(part(game, 'lit'));
  const steps = [];
  await tickUntil(() => litPad() < 0, stepMs);
  for (;;) {
    await tickUntil(() => litPad() >= 0 || isListening(game), stepMs);
    if (isListening(game) && !steps.length) throw new Error('Began to watch too late.');
    if (isListening(game)) return steps;
    steps.push({ pad: litPad(), atMs: performance.now(), litMs: await tickUntil(() => litPad() < 0, stepMs) });
  }
}

export const watchSequence = async (game) => (await watchSteps(game, 50)).map(({ pad }) => pad);

export async function passLevel(game, press = activate) {
  const sequence = await watchSequence(game);
  for (const pad of game.mode === 'reverse' ? sequence.toReversed() : sequence) await press(parts(game, 'pad')[pad]);
  return sequence;
}

export async function failLevel(game, press = activate) {
  const sequence = await watchSequence(game);
  await press(parts(game, 'pad')[(sequence.at(game.mode === 'reverse' ? -1 : 0) + 1) % game.pads]);
  return sequence;
}

export const cardName = (card) => card.getAttribute('aria-label').replace(/(, matched)?, card \d+ of \d+$/, '');
export const isUp = (card) => card.part.contains('face-up');

/** Learns a pairs board by turning each card up and back, which only solo play allows. */
export async function peek(game) {
  const names = [];
  for (const card of parts(game, 'card')) {
    await activate(card);
    names.push(cardName(card));
    await activate(card);
  }
  return names;
}

/** Clears one board with a perfect memory. `partners` says whether two names match. */
export async function clearBoard(game, press = activate, partners = (one, other) => one === other) {
  const seen = new Map();
  const cards = parts(game, 'card');
  const left = () => cards.filter((card) => !card.part.contains('matched'));
  const partnerOf = (card) =>
    left().find((other) => other !== card && seen.has(other) && partners(seen.get(card), seen.get(other)));
  const look = () => cards.filter(isUp).forEach((card) => seen.set(card, cardName(card)));
  const turn = async (card) => {
    await press(card);
    look();
    return card;
  };
  const isMyTurn = () => !left().some(isUp) && !textOf(game, 'active')?.startsWith('Computer');
  do {
    const unseen = () => left().find((card) => !seen.has(card));
    const first = await turn(left().find((card) => seen.has(card) && partnerOf(card)) ?? unseen());
    await turn(partnerOf(first) ?? unseen());
    await tickUntil(() => (look(), isMyTurn() || game.phase !== 'playing'), 50);
  } while (left().length && game.phase === 'playing');
}

export async function pressNewCards(game, count, press = activate, pressed = new Set()) {
  for (let done = 0; done < count; done++) {
    const card = parts(game, 'card').find((candidate) => !pressed.has(cardName(candidate)));
    pressed.add(cardName(card));
    await press(card);
  }
  return pressed;
}

export const openCards = (game, side) => parts(game, side).filter((card) => !card.part.contains('matched'));
export const product = (prompt) => String(prompt.split(' × ').reduce((one, other) => one * other));

/** Matches the first open prompt with the answer that `answerTo` names, or with any other for `{ not }`. */
export async function matchOne(game, answerTo = product) {
  const [prompt] = openCards(game, 'prompt');
  const name = answerTo(cardName(prompt));
  const answers = openCards(game, 'answer');
  await activate(prompt);
  await activate(answers.find((card) => (name.not ? cardName(card) !== name.not : cardName(card) === name)));
}

export async function learnAll(game, answerTo, { wait = tick } = {}) {
  for (let turn = 0; !turn || game.phase === 'playing'; turn++) {
    if (turn > 1000) throw new Error('The deck was never learned.');
    await wait(openCards(game, 'prompt').length ? 200 : 700);
    if (openCards(game, 'prompt').length) await matchOne(game, answerTo);
  }
}

/** Types an answer and presses Check. */
export async function answerWith(game, text) {
  part(game, 'input').value = text;
  await activate(part(game, 'check'));
}

export async function spellAll(game, answerTo = product) {
  do await answerWith(game, answerTo(cardName(part(game, 'prompt'))));
  while (game.phase === 'playing');
}

export async function rateCard(game, rating = 'easy') {
  if (part(game, 'reveal')) await activate(part(game, 'reveal'));
  await activate(part(game, `rate-${rating}`));
}

export const goalMs = (game) => Math.round(Number(textOf(game, 'goal').replace(',', '.')) * 1000);

export async function holdFor(game, ms) {
  await send(part(game, 'pad'), pointer('pointerdown'));
  await tick(ms);
  await send(part(game, 'pad'), pointer('pointerup'));
}

export async function tap(game) {
  await holdFor(game, 0);
}

/** Short games of each kind, as markup attributes. */
export const SHORT = {
  'simon-board': 'levels="2" lives="1" no-restart',
  'memory-grid': 'pairs="3"',
  'clicky-deck': 'card-count="4"',
  'reflex-pad': 'rounds="1"',
  'match-board': 'card-count="3"',
  'spell-pad': 'card-count="3"',
  'flash-deck': 'new-per-day="3"',
};

export const canBeLost = (tag) => !['match-board', 'spell-pad', 'flash-deck'].includes(tag);

export const shortGame = (tag, attributes = '', children = '') =>
  `<${tag} ${attributes} ${SHORT[tag]}>${children}</${tag}>`;

/** Makes one move that does not end a short game. */
export async function makeMove(game) {
  if (game.phase === 'ready') game.start();
  await rendered();
  if (game.localName === 'simon-board') await passLevel(game);
  else if (game.localName === 'match-board') await matchOne(game);
  else if (game.localName === 'spell-pad') await answerWith(game, product(cardName(part(game, 'prompt'))));
  else if (game.localName === 'flash-deck') await rateCard(game);
  else await activate(part(game, game.localName === 'reflex-pad' ? 'pad' : 'card'));
}

/** Wins a short game from its start. */
export async function win(game) {
  if (game.phase !== 'playing') game.start();
  // Pairs takes no flip while it deals.
  await tick(game.localName === 'memory-grid' ? 600 : 0);
  if (game.localName === 'memory-grid') await clearBoard(game);
  if (game.localName === 'clicky-deck') await pressNewCards(game, parts(game, 'card').length);
  if (game.localName === 'match-board') await learnAll(game);
  if (game.localName === 'spell-pad') await spellAll(game);
  while (game.phase === 'playing' && game.localName === 'flash-deck') await tick(200).then(() => rateCard(game));
  while (game.phase === 'playing') {
    await (game.localName === 'simon-board' ? passLevel(game) : holdFor(game, goalMs(game) + 20));
  }
}

/** Loses a short game. Pairs needs a `time-limit`. A game that cannot be lost is won after a mistake. */
export async function lose(game) {
  if (game.phase !== 'playing') game.start();
  await rendered();
  if (!canBeLost(game.localName)) {
    if (game.localName === 'match-board') await matchOne(game, (prompt) => ({ not: product(prompt) }));
    else await (game.localName === 'spell-pad' ? answerWith(game, '1') : rateCard(game, 'again'));
    await win(game);
  }
  if (game.localName === 'memory-grid') await tick(game.timeLimit * 1000);
  if (game.localName === 'clicky-deck') {
    const [name] = await pressNewCards(game, 1);
    await activate(parts(game, 'card').find((card) => cardName(card) === name));
  }
  while (game.phase === 'playing') await (game.localName === 'simon-board' ? failLevel(game) : holdFor(game, 500));
}
