export * from './generated/elements.js';
export type * from './types/public.js';
