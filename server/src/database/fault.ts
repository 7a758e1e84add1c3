/** How long the database may keep a request waiting. */
export const PATIENCE_MS = 5000;

/** The database failed, through no fault of the request. Its message is for the owner's log. */
export class DatabaseFault extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`The database failed: ${message || code}.`, { cause });
  }
}
