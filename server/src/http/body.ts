// A request's body: its limit, its JSON and its fields.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { LONGEST_NAME, tidyName } from '../../../src/internal/results.js';
import { Refusal } from './refusal.js';

/** A body that has been opened and left spoils its connection. So one whose length is known is refused unopened. */
export function bodyOfAtMost(maxSize: number, message: string): MiddlewareHandler {
  const refuse = (): never => {
    throw new Refusal(413, 'too-large', message);
  };
  return (context, next) => {
    const length = context.req.header('content-length');
    if (length) return Number(length) > maxSize ? refuse() : next();
    const onError = (): never => {
      context.header('connection', 'close');
      return refuse();
    };
    return bodyLimit({ maxSize, onError })(context, next);
  };
}

export const smallBody = bodyOfAtMost(256_000, 'The body is too large: the limit is 256 kB.');

/** A long spelling test holds its answers and all that was typed. */
export const recordBody = bodyOfAtMost(1e6, 'The body is too large: the limit is 1 MB.');

export const personName = z
  .string('The name is missing.')
  .transform(tidyName)
  .refine(Boolean, 'The name is missing.')
  .refine((name) => [...name].length <= LONGEST_NAME, `The name is too long: the limit is ${LONGEST_NAME} characters.`);

/** A body with these fields. Any other is ignored. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, `The body has to be a JSON object: { ${Object.keys(shape).join(', ')} }.`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, 'bad-json', `The body is not JSON: ${(error as Error).message}`);
  }
}

/** A refusal's code is `bad-` and the field's name, unless `codes` has another. */
export async function readBody<Body>(
  context: Context,
  schema: z.ZodType<Body>,
  codes: Record<string, string> = {},
): Promise<Body> {
  const { data, error } = schema.safeParse(parsed(await context.req.text()));
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const field = String(path[0] ?? 'json');
  throw new Refusal(400, codes[field] ?? `bad-${field.replace(/[A-Z]/g, '-$&').toLowerCase()}`, message);
}
