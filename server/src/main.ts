import { setTimeout } from 'node:timers/promises';
import { startServer, type ScoreServer } from './server.js';

/** All that was answered is on disk, so a database that will not close is not waited for. */
const LONGEST_STOP_MS = 8000;
const PARENT_CHECK_MS = 250;

function stopWhenAsked({ stop }: ScoreServer): void {
  let stopping: Promise<never> | undefined;
  const exit = (): unknown =>
    (stopping ??= Promise.race([stop(), setTimeout(LONGEST_STOP_MS)]).then(() => process.exit(0)));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, exit);
  // npm passes a signal to its shell, which ends without passing it on.
  const parent = process.ppid;
  if (process.env.npm_lifecycle_event === 'scores')
    setInterval(() => process.ppid === parent || exit(), PARENT_CHECK_MS);
}

try {
  const server = await startServer(process.env);
  stopWhenAsked(server);
  console.log(server.greeting);
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`The server did not start. ${message || code}`);
  process.exit(1);
}
