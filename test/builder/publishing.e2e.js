// Publishing and its results, as a teacher and the server's owner do them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Papa from 'papaparse';
import { violationsOn } from '../support/axe.js';
import { button, choose, download, field, goTo, pasteCards, rowsOf, saved } from '../support/builder.js';
import { ADMIN_TOKEN, start } from '../support/databases.js';
import { matchCards, newPage, part } from '../support/e2e.js';
import { dataUrl, newAuthor, publish, spelled, spellingGame, WORDS } from '../support/publishing.js';
import { giveName, handedIn, visit } from '../support/pupils.js';
import { visit as visitSite } from '../support/site.js';

const OPTIONS = { permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Europe/Berlin' };
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>';

const shortLink = (builder) => builder.getByRole('link', { name: 'Open the short link' }).getAttribute('href');
const rowsIn = (table) =>
  table.locator('tbody tr').evaluateAll((rows) => rows.map((row) => row.innerText.trim().replace(/\s+/g, ' ')));

async function teacherAt(server, key) {
  const builder = await visit(`${server.url}/builder.html#key=${key}`, OPTIONS);
  builder.on('dialog', (dialog) => dialog.accept());
  await builder.getByText('You publish as').waitFor();
  return builder;
}

/** A teacher whose game is published, in a browser that has just fetched it. */
async function withPublished(opening = 'Results of Week 1', data = undefined) {
  const server = await start();
  const { key, id } = await newAuthor(server, ADMIN_TOKEN);
  const game = await publish(server, key, data);
  const builder = await teacherAt(server, key);
  await button(builder, opening).click();
  await field(builder, 'Title').waitFor();
  return { server, key, id, game, builder };
}

async function mend(builder, from, to) {
  await goTo(builder, 'Cards');
  const sides = builder.locator('.side input:not([type=file])');
  await sides.nth((await sides.evaluateAll((all) => all.map(({ value }) => value))).indexOf(from)).fill(to);
}

test('from the owner’s first link to a pupil’s result, with a photo and a mended word', async () => {
  const server = await start({ ADMIN_TOKEN: '' });
  const admin = await visit(/http\S+#token=\w+/.exec(server.log())[0], OPTIONS);
  await field(admin, 'A new author’s name').fill('Ms Teacher');
  await button(admin, 'Make a key').dblclick();
  const keyLink = await admin.locator('.new-key pre').innerText();
  assert.equal(admin.url(), `${server.url}/admin`);

  const builder = await newPage(OPTIONS);
  const [addresses, uploads] = [[], []];
  builder.on('request', (request) => (request.method() === 'GET' ? addresses : uploads).push(request.url()));
  await builder.goto(keyLink);
  await button(builder, 'New game').click();
  await field(builder, 'Title').fill('Animals');
  await builder.getByRole('radio', { name: 'Match' }).check();
  await pasteCards(builder, 'dog\tHund\ncat\tKatse\nfox\tFuchs');
  await choose(builder, 'Drop files, or choose them', { 'dog.svg': SVG });
  await builder.locator('.cards img').waitFor();
  await goTo(builder, 'Share');
  assert.deepEqual([uploads, addresses.slice(1).filter((address) => address.includes(keyLink.slice(-40)))], [[], []]);
  await button(builder, 'Publish').dblclick();
  const link = await shortLink(builder);
  await builder.getByAltText('QR code of the short link').waitFor();

  await mend(builder, 'Katse', 'Katze');
  await builder.getByRole('link', { name: 'Publish it' }).click();
  await button(builder, 'Publish the changes').click();
  await builder.getByText('The link has this game as you see it here.').waitFor();
  assert.deepEqual([await shortLink(builder), uploads.length, await violationsOn(builder)], [link, 2, []]);
  await goTo(builder, 'Results');
  await builder.getByText('Nobody has finished yet').waitFor();

  const pupil = await visit(link);
  assert.deepEqual(
    await pupil
      .getByText('Your name')
      .waitFor()
      .then(() => violationsOn(pupil)),
    [],
  );
  await giveName(pupil, 'Ada');
  await part(pupil, 'prompt').locator('img').waitFor();
  await matchCards(pupil, { dog: 'Hund', cat: 'Katze', fox: 'Fuchs' });
  await handedIn(pupil, 'Ada');
  await builder.getByText('1 pupil finished').waitFor();
  assert.deepEqual(await rowsIn(builder.getByRole('table')), ['Ada 100% 100% 100% 1']);

  await admin.reload();
  await admin.getByText(/Match · \d+ kB · 1 result/).waitFor();
  assert.deepEqual(await violationsOn(admin), []);
});

test('results fill in, show who is missing, and can be merged, removed and downloaded', async () => {
  const { game, builder } = await withPublished();
  await builder.getByText('Class list', { exact: true }).click();
  await field(builder, 'Paste the names').fill('Name\n1. Ada\tL.\n2. John\n3. Cy\n');
  for (const step of ['Share', 'Results']) await goTo(builder, step);
  await builder.getByText('Class list', { exact: true }).click();
  await builder.getByRole('list', { name: 'as pupils will see them' }).getByText('Ada L.').waitFor();
  await game.handIn('ada l.', spelled({ receive: 'recieve', weird: '<b>' }));
  await builder.getByText('1 pupil finished').waitFor();
  await button(builder, 'Save the list').click();
  await game.handIn('Ada L.', spelled());
  await game.handIn('Ada L.', spelled({ friend: 'freind' }));
  await game.handIn('Jhon', spelled({ receive: 'recieve' }));
  await builder.getByText('1 of 3 finished, and 1 not on the list').waitFor();
  const missing = () => builder.getByRole('list', { name: 'Missing' }).getByRole('listitem').allInnerTexts();
  const table = builder.getByRole('table');
  assert.deepEqual(await missing(), ['John', 'Cy']);
  assert.deepEqual(await rowsIn(table), ['Ada L. 50% 100% 75% 3', 'Jhon Not on the class list 75% 75% 75% 1']);
  await builder.getByText('recieve, 2 pupils').waitFor();
  assert.deepEqual(await violationsOn(builder), []);

  for (const undoes of [true, false]) {
    await button(table, 'Jhon').click();
    await field(builder, 'The right name').fill('john');
    await builder.keyboard.press('Enter');
    await builder.getByText('2 of 3 finished').waitFor();
    if (undoes) await button(builder.locator('.renamed'), 'Undo').click();
  }
  await button(table, 'Ada L.').click();
  await builder.getByRole('dialog').getByText('typed “<b>”').waitFor();
  await button(builder, /^Remove the result/)
    .first()
    .click();
  await builder.getByRole('dialog').getByText('50%').waitFor({ state: 'detached' });
  await builder.keyboard.press('Escape');
  const { data } = Papa.parse(String((await download(builder, 'Download as CSV')).body), { skipEmptyLines: true });
  assert.deepEqual(
    data.slice(1).map((row) => row.slice(0, 6).join()),
    ['Ada L.,Spell,100,100,75,2', 'John,Spell,75,75,75,1', 'Cy,,,,,0'],
  );
});

test('the projector shows who has finished, and no grade or name that a pupil made up', async () => {
  const { game, builder } = await withPublished();
  await game.ask('PATCH', '', { classList: ['Ben', 'Ada', 'Cy'] });
  const opening = builder.context().waitForEvent('page');
  await builder.getByRole('link', { name: 'Projector view' }).click();
  const projector = await opening;
  await projector.getByText('0 of 3 finished').waitFor();
  for (const name of ['ben', 'Rude', 'Ada']) await game.handIn(name, spelled({ weird: 'wierd' }));
  await projector.getByText('2 of 3 finished').waitFor();
  await projector.getByAltText('QR code of the link').waitFor();
  assert.deepEqual(await projector.getByRole('listitem').allInnerTexts(), ['Ada', 'Ben']);
  assert.doesNotMatch(await projector.locator('main').textContent(), /%|wierd|Rude/);
  assert.deepEqual(await violationsOn(projector), []);
});

test('she sets a due date on her own clock, closes the game, opens it and deletes it', async () => {
  const { server, game, builder } = await withPublished();
  await builder.getByText('Due date and closing').click();
  await field(builder, 'Due on').fill('2021-03-09');
  await button(builder, 'Save the date').click();
  await builder.getByText('It is due 9 Mar 2021, 23:59.').waitFor();
  assert.equal((await game.ask('GET', '/results')).body.game.dueAt, Date.UTC(2021, 2, 9, 22, 59, 59));
  await game.handIn('Ada', spelled());
  await builder.getByRole('table').getByText('Late', { exact: true }).waitFor();
  for (const [press, news, status] of [
    ['Close it now', 'It is closed.', 409],
    ['Open it again', 'It is open again.', 200],
  ]) {
    await button(builder, press).click();
    await builder.getByText(news).waitFor();
    assert.equal((await game.handIn('Ben', spelled())).status, status);
  }
  await builder.getByText('Delete', { exact: true }).click();
  await button(builder, 'Delete the published game').click();
  await builder.getByRole('link', { name: 'Publish the game' }).waitFor();
  await goTo(builder, 'Cards');
  assert.deepEqual(
    [(await server.ask('GET', `/g/${game.id}`)).status, await rowsOf(builder)],
    [404, Object.entries(WORDS)],
  );
});

test('her key brings a game back on another computer, and neither computer overwrites the other unasked', async () => {
  const data = spellingGame();
  data.cards[0].front.image = dataUrl('image/svg+xml', SVG);
  const { server, key, game, builder: school } = await withPublished('Link to Week 1', data);
  const home = await visit(`${server.url}/builder.html#my-games`, OPTIONS);
  await field(home, 'Your key').fill('not the key');
  await button(home, 'Use this key').click();
  await home.getByText('This key is wrong').waitFor();
  await field(home, 'Your key').fill(` ${server.url}/builder.html#key=${key} `);
  await button(home, 'Use this key').click();
  await button(home, 'Link to Week 1').click();
  await mend(home, 'weird', 'strange');
  assert.deepEqual((await rowsOf(home))[0], ['get🖼', 'receive']);
  await goTo(home, 'Share');
  await button(home, 'Publish the changes').click();
  await home.getByText('It is published.').waitFor();

  await mend(school, 'friend', 'mate');
  await goTo(school, 'Share');
  await button(school, 'Publish the changes').click();
  await school.getByText('The link has another version').waitFor();
  assert.equal((await game.ask('GET')).body.version, 2);
  await button(school, 'Take the published version').click();
  await school.getByText('The link has this game as you see it here.').waitFor();
  await goTo(school, 'Cards');
  assert.deepEqual((await rowsOf(school)).slice(2), [
    ['pal', 'friend'],
    ['odd', 'strange'],
  ]);

  await saved(school);
  await school.getByRole('link', { name: 'My games' }).click();
  await button(school, 'Results of Week 1').click();
  await school.getByRole('link', { name: 'My games' }).click();
  await button(school, 'Forget my key here').click();
  assert.equal(await school.locator('.games > li').count(), 1);
  assert.ok(!(await school.evaluate(() => JSON.stringify(localStorage))).includes(key));
});

test('next week’s words can become a new game, and each activity says who has still to do it', async () => {
  const data = spellingGame(undefined, { activities: ['match-board'] });
  const { game, builder } = await withPublished('Results of Week 1', data);
  await game.handIn('Ada', spelled());
  await builder.getByText('Not yet: Ada.').waitFor();
  await mend(builder, 'weird', 'strange');
  await goTo(builder, 'Share');
  await builder.getByText('which has 1 result').waitFor();
  await button(builder, 'Publish as a new game').click();
  await builder.getByText('It is published.').waitFor();
  assert.notEqual(await shortLink(builder), game.url);
  assert.equal((await game.ask('GET')).body.version, 1);
});

test('a Publish whose answer is lost says so, and the next press makes no second game', async () => {
  const server = await start();
  const { key } = await newAuthor(server, ADMIN_TOKEN);
  const builder = await teacherAt(server, key);
  await button(builder, 'New game').click();
  await pasteCards(builder, 'a\tb\nc\td');
  await goTo(builder, 'Share');
  await builder.route('**/games', (route) =>
    route.request().method() === 'POST' ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await button(builder, 'Publish').click();
  await builder.getByText('The server did not answer').waitFor();
  await button(builder, 'Publish').click();
  const link = await shortLink(builder);
  assert.deepEqual(
    (await server.ask('GET', '/games', { token: key })).body.games.map(({ url }) => url),
    [link],
  );
});

test('results say when they are out of date, and a revoked key ends them', async () => {
  const { server, game, builder } = await withPublished();
  await game.handIn('Ada', spelled());
  await builder.getByText('1 pupil finished').waitFor();
  await builder.context().setOffline(true);
  await builder.getByText('These results may be out of date.').waitFor();
  await builder.context().setOffline(false);
  await builder.getByText('These results may be out of date.').waitFor({ state: 'detached' });

  const admin = await visit(`${server.url}/admin`);
  admin.on('dialog', (dialog) => dialog.accept());
  await field(admin, 'Admin token').fill(ADMIN_TOKEN);
  await admin.keyboard.press('Enter');
  await button(admin, 'Revoke the key of Ms Teacher').click();
  await builder.getByText('has been revoked').waitFor();
  assert.equal(await builder.getByRole('table').count(), 0);
  await button(admin, 'New key for Ms Teacher').click();
  await field(builder, 'Your key').fill(await admin.locator('.new-key pre').innerText());
  await builder.keyboard.press('Enter');
  await builder.getByText('1 pupil finished').waitFor();
});

test('a key that is stored in format 1 still signs in', async () => {
  const server = await start({ ADMIN_TOKEN: 'the-author-key' });
  const builder = await newPage();
  const stored = readFileSync('test/fixtures/builder-publishing-1.json', 'utf8');
  await builder.addInitScript((text) => localStorage.setItem('playtag:builder:publishing', text), stored);
  await builder.goto(`${server.url}/builder.html#my-games`);
  assert.match(await builder.locator('.account').innerText(), /You publish as The owner/);
});

test('on a host with no server, the builder offers no Publish and asks for nothing', async () => {
  const builder = await visitSite('builder.html');
  const asked = [];
  builder.on('request', (request) => request.resourceType() === 'fetch' && asked.push(request.url()));
  for (const step of ['Share', 'Results']) {
    await goTo(builder, step);
    assert.equal(await builder.getByText(/publish/i).count(), 0);
  }
  assert.deepEqual(asked, []);
});
