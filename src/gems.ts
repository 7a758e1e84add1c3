// The built-in deck `gems`, for a game that has it as its default: `cards({ deck: gemDeck })` saves the request that its name would cost.
export { gemDeck } from './decks/model/gems.js';
