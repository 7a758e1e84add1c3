export const texts = {
  matchName: 'Match',
  matchHelp: 'Press a card and its answer. Any that you miss come back later.',
  prompts: 'Questions',
  answers: 'Answers',
  goesWith: '{prompt} goes with {answer}.',
  doneFace: '{face}, matched',
  newRound: 'Next round.',
};
