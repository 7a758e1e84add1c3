import type { ErrorCode, GameError } from '../../core/errors.js';

/** Readers load as separate files, so their errors are known by their code and not by a class. */
export function problem(code: ErrorCode, place: string, advice: string): Error & GameError {
  return Object.assign(new Error(`${place}: ${advice}`), { code });
}

export function isProblem(error: unknown): error is GameError {
  return typeof (error as GameError).code === 'string';
}
