import type { ClientErrorStatusCode } from 'hono/utils/http-status';

/** A request that is the caller's fault. It is answered as `{ code, message }`. */
export class Refusal extends Error {
  constructor(
    readonly status: ClientErrorStatusCode,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
