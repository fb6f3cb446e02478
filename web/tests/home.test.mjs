// The home page and the new-game form.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileOf, pathOf } from './support/files.mjs';
import { useSite } from './support/harness.mjs';

const JUNQI_FILES = pathOf('../../../shared/data/junqi');

const site = useSite({ args: ['--games', pathOf('house-games')] });

test('four players pick their seats, and any seat may be the computer', async () => {
  const player = await site.player();
  await player.openForm('Land Battle Chess', 'Friend by link');
  await player.page.getByLabel('Variant').selectOption('luzhanqi-4');
  await player.page.getByLabel(/^South/).selectOption('Computer');
  await player.sees('At least one seat must be on this screen.');
  await player.page.getByLabel(/^East/).selectOption('On this screen');
  await player.page.getByLabel(/^North/).selectOption('Computer');
  await player.choose('4');
  await player.press('Start and invite');

  const table = await player.table();
  const { held, table: made } = await table.snapshot();
  assert.deepEqual(held, [1]);
  assert.deepEqual(
    made.seats.map(({ kind, bot }) => bot ?? kind),
    ['level4', 'human', 'level4', 'open'],
  );
  await player.press('Seat the computer');
  await table.until((snapshot) => snapshot.table.seats[3].kind === 'bot');
});

test('variants are one step in, and reconstructions are labelled', async () => {
  const player = await site.player();
  await player.visit('/');
  const card = player.page.getByRole('region', { name: 'Land Battle Chess', exact: true });
  await card.waitFor();
  assert.equal(await player.page.getByText('Sea-Land-Air').count(), 0);
  await card.getByRole('link', { name: /variants/ }).click();
  const row = player.page.getByRole('listitem').filter({ hasText: 'Sea-Land-Air' });
  await row.getByText('Our reconstruction', { exact: true }).waitFor();
});

test('a house game is offered with its name as text, and a broken one is explained', async () => {
  const player = await site.player();
  await player.openForm('House games', 'Computer');
  await player.sees(/broken\.ini did not load\. Line \d+:/);
  await player.press('Start the game');
  await player.ready();
  await player.sees('Your turn');
  assert.match(await player.page.title(), /The <b>club<\/b> game/);
});

test('a file that is no record, and a link to no game, are explained', async () => {
  const player = await site.player();
  await player.visit('/');
  const file = fileOf('notes.txt', 'milk\neggs\n');
  await player.page.locator('input[type=file]').setInputFiles(file);
  await player.sees(/That file did not open\. \w+/);
  await player.visit('/t/nothing');
  await player.sees('This server has no such game.');
});

const noJunqi = !existsSync(JUNQI_FILES) && `${JUNQI_FILES} is absent`;
test('a .jgs file replays', { skip: noJunqi }, async () => {
  const files = await readdir(JUNQI_FILES, { recursive: true });
  const name = files.sort().find((each) => each.endsWith('.jgs'));
  const player = await site.player();
  await player.visit('/');
  await player.page.locator('input[type=file]').setInputFiles(join(JUNQI_FILES, name));
  await player.seesPly(0);
  await player.page.locator('[data-ply="3"]').click();
  await player.seesPly(3);
});

test('a game can be played where storage is forbidden', async () => {
  const player = await site.player();
  await player.context.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await player.openForm('Game of the Generals', 'Computer');
  await player.press('Start the game');
  await player.ready();
  await player.sees('Your turn');
});

test('what a newer version stored is named and left untouched', async () => {
  const newer = JSON.stringify({ version: 99, value: { theme: 'sepia' } });
  const player = await site.player();
  await player.visit('/');
  await player.page.evaluate((text) => localStorage.setItem('redoubt.preferences', text), newer);
  await player.page.reload();
  await player.sees('A newer version of Redoubt saved “preferences”');
  await player.press('Settings');
  await player.choose('Dark');
  await player.page.locator('html[data-theme=dark]').waitFor();
  assert.equal(await player.page.evaluate(() => localStorage['redoubt.preferences']), newer);
});

test('a house piece that borrows a picture is told from its owner by a letter', async () => {
  const player = await site.player();
  await player.sitAt(await site.table('club', ['me', 'random']));
  await player.page.locator('[data-square][aria-label*="Commando (K)"]').waitFor();
});
