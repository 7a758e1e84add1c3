import { serve } from './server.js';

const port = Number(process.env.PORT ?? 8000);
// Port 0 is any free one.
const { url } = await serve('site', { port }).catch(() => serve('site', { port: 0 }));
console.log(`The Playtag demo is at ${url}/`);
