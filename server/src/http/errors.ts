import type { Context } from 'hono';
import { DatabaseFault } from '../database/fault.js';
import { Refusal } from './refusal.js';

/** Only what nobody has foreseen gets a stack trace. */
function logLineFor(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof DatabaseFault) return error.message;
  return error.code === 'ECONNRESET' ? 'A caller hung up before it had sent all of its request.' : error.stack;
}

export function answerError(error: Error, context: Context): Response {
  if (error instanceof Refusal) return context.json({ code: error.code, message: error.message }, error.status);
  console.error(logLineFor(error));
  return context.json({ code: 'unavailable', message: 'The server cannot reach its data just now. Try again.' }, 503);
}

export function answerNotFound(context: Context): Response {
  const { method, path } = context.req;
  return answerError(new Refusal(404, 'not-found', `There is no route ${method} ${path}.`), context);
}
