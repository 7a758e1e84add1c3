// Saved mails and exported chats, dropped on Results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { readResultCode, writeResultCode } from '../../lib/report/hand-in/result-code.js';
import { encodeChallenge } from '../../lib/leaderboard/challenge/challenge.js';
import { rules } from '../../lib/games/match/rules.js';
import { choose, copy, downloadPage, drop, goTo, handIn, openBuilder, pasteCards } from '../support/builder.js';
import { matchCards } from '../support/e2e.js';
import { picture } from '../support/files.js';
import { visit } from '../support/site.js';
import { asTable } from '../support/words.js';

const TWO = { cat: 'gato', dog: 'perro' };

/** The builder at Results, and ways to write one pupil's game under other names. */
async function homework() {
  const builder = await openBuilder();
  await builder.getByLabel('Match').check();
  await pasteCards(builder, asTable(TWO));
  const link = await copy(builder, 'link');
  const game = await visit(link);
  await matchCards(game, TWO);
  const result = await readResultCode(/PlaytagResult\w+/.exec(await handIn(game, 'Ada'))[0]);
  await goTo(builder, 'Results');
  return {
    builder,
    code: (name) => writeResultCode({ ...result, name }, rules),
    link: async (name) => `${link}&playtag=${await encodeChallenge({ ...result, name })}`,
  };
}

const namesIn = (builder) => builder.locator('.marks tbody bdi').allInnerTexts();
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const base64 = (body) => Buffer.from(body).toString('base64').replace(/.{76}/g, '$&\r\n');
const quotedPrintable = (text) => text.replaceAll('=', '=3D').replace(/.{70}(?<!=|=3)/g, '$&=\r\n');
const mimePart = (type, encoding, body) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
const mail = (part) => `From: A pupil <pupil@example.org>\r\nMIME-Version: 1.0\r\n${part}`;
const mixed = (...parts) =>
  `Content-Type: multipart/mixed; boundary=b\r\n\r\n${parts.map((part) => `--b\r\n${part}`).join('')}--b--\r\n`;

test('mails and chats of each kind are read wherever they are dropped, and only their results are kept', async () => {
  const { builder, code, link } = await homework();
  const inMail = (text) => mail(mimePart('text/plain', 'base64', base64(`Private words\n${text}`)));
  const long = await link('Html');
  const files = {
    'printable.eml': mail(mimePart('text/plain', 'quoted-printable', quotedPrintable(await link('Printable')))),
    'base64.eml': inMail(await code('Base64')),
    'forwarded.eml': mail(mixed(mimePart('message/rfc822', '7bit', inMail(await code('Forwarded'))))),
    'attached.eml': mail(
      mixed(mimePart('application/zip; name=a.zip', 'base64', base64(zip({ 'a.txt': await code('Attached') })))),
    ),
    'all.mbox': `From a Mon Dec 28\r\n${inMail(await code('Mbox'))}\r\nFrom b Mon Dec 28\r\n${inMail(await code('Mbox 2'))}`,
    'chat.zip': zip({ '_chat.txt': `[28.12.26, 10:02] Private words: ${await code('Zip')}`, 'photo.jpg': 'none' }),
    'messages.html': `<img src="/stray.png"><p>Private words<a href="${long.replace('&', '&amp;')}">${long.slice(0, 90)}…</a>`,
    'broken-up.html': `<div>${(await code('Html 2')).replace(/.{20}/g, '$&<wbr>')}</div>`,
    'result.json': JSON.stringify({
      messages: [{ text: ['Private words', { text: (await code('Json')).replace(/.{50}/g, '$&\n') }] }],
    }),
    'wide.txt': Buffer.from(`\ufeff${await code('Wide')}`, 'utf16le'),
  };
  const address = builder.url();
  const targets = [
    builder.getByText('Tell your pupils'),
    builder.getByLabel('Paste what'),
    builder.getByText('Drop mails'),
    builder.locator('iframe'),
  ];
  for (const [index, [name, body]] of Object.entries(files).entries()) {
    await drop(targets[index % targets.length], { [name]: body });
    await builder.getByRole('heading', { name: new RegExp(`^${index + (index < 4 ? 1 : 2)} result`) }).waitFor();
  }
  assert.equal(
    String(await namesIn(builder)),
    'Attached,Base64,Forwarded,Html,Html 2,Json,Mbox,Mbox 2,Printable,Wide,Zip',
  );
  await choose(builder, 'Drop mails', files);
  await builder.getByText('No new result was added.').waitFor();
  assert.doesNotMatch(await builder.getByLabel('Paste what they sent').inputValue(), /Private/);
  assert.deepEqual(
    [builder.url(), builder.strays, await builder.locator('.doubt, .trouble').count()],
    [address, [], 0],
  );
});

test('what cannot be read is named and counted, and the rest is read', async () => {
  const { builder, code } = await homework();
  const page = await downloadPage(builder);
  await goTo(builder, 'Results');
  const address = builder.url();
  await drop(builder.getByText('Tell your pupils'), { [page.name]: page.body });
  await builder.getByText('Match.html is the game “Match”, which holds no results.').waitFor();
  await drop(builder.getByText('Tell your pupils'), {
    'chat.txt': `10:01 Ada: ${await code('Ada')}\n10:02 Ben: ${(await code('Ben')).slice(0, -9)}`,
    'cut.eml': mail(mimePart('text/plain', '7bit', (await code('Cem')).slice(0, -9))),
    'cut.zip': zip({ 'chat.txt': await code('Dana') }).subarray(0, 90),
    'cut.json': '{"messages": [',
    'screenshot.svg': picture('red'),
    'huge.txt': Buffer.alloc(51 * 2 ** 20),
  });
  for (const words of [
    'Not counted: 2 results cut off or changed: line 2 (chat.txt: 10:02 Ben), line 3 (cut.eml, from A pupil).',
    'not a whole ZIP file',
    'cut.json cannot be read',
    'No result was found in screenshot.svg.',
    'huge.txt is larger than the limit of 50 MB.',
  ])
    await builder.getByText(words).waitFor();
  assert.deepEqual([await namesIn(builder), builder.url()], [['Ada'], address]);
});
