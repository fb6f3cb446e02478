import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.mjs';
import { downloadText, fileOf, pathOf } from './support/files.mjs';
import { ONLY_IN_FULL, useSite } from './support/harness.mjs';

const site = useSite();
const GRAVON = pathOf('../../../shared/data/gravon/games/barrage-2006.7-5378.xml');
const GRAVON_PLIES = 50;
const RASH = 'flag@a1 general@e5 major@b2 captain@c2 / flag@j10 marshal@e6+ captain@h9';

async function upload(player, file) {
  await player.visit('/');
  await player.page.locator('input[type=file]').last().setInputFiles(file);
  await player.seesPly(0);
}

const noGravon = !existsSync(GRAVON) && `${GRAVON} is absent`;
test('an uploaded Gravon game is reviewed and played on', { skip: noGravon }, async () => {
  const player = await site.player();
  const { page } = player;
  await upload(player, GRAVON);
  const points = page.getByRole('list', { name: 'Turning points' }).getByRole('button');
  await points.first().waitFor();

  const slider = page.getByRole('slider');
  await slider.click();
  await player.seesPly(GRAVON_PLIES / 2);
  await page.keyboard.press('ArrowRight');
  await player.seesPly(GRAVON_PLIES / 2 + 1);
  await page.keyboard.press('End');
  await player.sees('Red’s chance to win: 0%');

  const id = page.url().split('/').pop();
  const { review } = await site.server.call(`/tables/${id}/review`);
  assert.equal(await points.count(), review.turning_points.length);
  const point = review.turning_points.at(-1);
  await points.last().click();
  await player.seesPly(point.ply - 1);
  await page.locator('.advice-move.played').waitFor();
  assert.match(await page.locator('.point-card > p').first().innerText(), /^[^{}]+\.$/);

  await page.keyboard.press('Home');
  await player.seesPly(0);
  assert.equal(await player.unknownPieces().count(), 0);
  await page.getByRole('switch', { name: /Odds on hidden pieces/ }).check();
  await page.locator('.odds-badge').nth(7).waitFor();
  await assertAccessible(player);
  await player.tap(await player.unknownPieces().first().getAttribute('data-square'));
  await page.locator('.odds-list').getByText('Marshal').waitFor();
  await player.press('Close');

  await player.press('Play on from here');
  await player.choose('Deal them again');
  await player.press('Start playing');
  await player.sees('Your turn');
  assert.equal(await player.unknownPieces().count(), 8);
});

test('on a phone: a position by hand, a hint, a lost game, and why it was lost', async () => {
  const player = await site.player({ phone: true });
  const { page } = player;
  await player.visit('/position/stratego');
  const text = page.getByLabel('The position as text');
  await text.fill(RASH.replace('general@e5', ''));
  await player.press('General');
  await player.tap('e5');
  await player.seesOn('e5', 'General');
  await player.tap('e4');
  await player.sees('That army has no further General (9).');
  await assertAccessible(player);
  await player.press('Start playing');

  await player.press('Hint');
  await player.sees(/The computer would play \w+/);
  await page.locator('.advice-move.better').waitFor();
  await player.tap('e5', 'e6');
  await player.seesPly(2);
  await player.press('Resign');
  await player.press('Resign');

  await page.getByRole('link', { name: 'Review this game' }).click();
  await player.press('First turning point');
  await player.sees('The Marshal (10) on e6 was already known, and beats the General (9).');
  await player.sees(/Played e5\W?×\W?e6/);
  await player.sees(/Red e5\W?×\W?e6/);
  await player.sees(/Better \w+\W?–/);
  await player.seesPly(0);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test('an unfinished record stays hidden, and can be resumed', async () => {
  const player = await site.player();
  const players = 'tag player red: mine\ntag player blue: level1\n';
  const record = `redoubt record 1\ngame stratego\n${players}position ${RASH}\n1. b2-b3 2. h9-h8\n`;
  await upload(player, fileOf('saved.redoubt', record));
  await player.sees('Red: mine · Blue: level1');
  await player.sees('An analysis gives hidden ranks away.');
  await player.seesUnknownOn('j10');
  await player.press('Resume the game');
  await player.press('Start playing');
  await player.sees('Your turn');
  await player.seesOn('b3', 'Major');
  await player.seesPly(2);
});

test('the workshop imports, tests, exports and counts results', ONLY_IN_FULL, async () => {
  const player = await site.player({ phone: true });
  const { page } = player;
  const text = '22..9M..../S3......../........../FB........';
  const setups = [
    { name: '<b>Corner</b>', text },
    { name: 'Short', text: 'FB' },
  ];
  const library = { format: 'redoubt setup library', version: 1, game: 'barrage', setups };
  await player.visit('/workshop/barrage');
  const saved = `\ufeff${JSON.stringify(library, null, 2).replaceAll('\n', '\r\n')}`;
  await page.getByLabel('Import').setInputFiles(fileOf('mine.json', saved));
  await player.sees('1 setup was imported.');
  await player.sees(/“Short” was left out\. \w+/);

  await player.choose('20');
  await player.press('Test it');
  await player.sees('Test of 20 games');
  await player.sees(/95% interval: \d+% to \d+%/);
  await page.locator('.heat').first().waitFor();
  await assertAccessible(player);

  const exported = JSON.parse(await downloadText(player, 'Export all'));
  assert.deepEqual(exported, { ...library, setups: setups.slice(0, 1) });

  await player.press('Play against it');
  const table = await player.table();
  await table.command(1, { type: 'setup', text });
  await table.command(1, { type: 'resign' });
  assert.deepEqual((await site.server.call(`/tables/${table.id}/setups`)).setups, [text, text]);
  await player.visit('/workshop/barrage');
  await player.sees('Your games: 0 won, 0 drawn, 1 lost');
  await player.sees('Test of 20 games');
});
