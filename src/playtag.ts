export * from './generated/elements.js';
export type * from './shell/public-types.js';
