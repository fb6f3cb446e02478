import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { openArbiterFile } from './support/arbiter.mjs';
import { download } from './support/files.mjs';
import { useSite } from './support/harness.mjs';

const site = useSite({ shared: true });

const screenOf = (player) => player.page.locator('main').innerHTML();

/** Returns the keypad's names, in order. */
async function pick(player, side, piece, answer = 'That is my piece') {
  await player.press(`I am ${side}`);
  const keys = await player.page.locator('.key').evaluateAll((all) => {
    return all.map((key) => key.lastChild.textContent);
  });
  await player.press(piece);
  await player.press(answer);
  return keys;
}

async function fight(player, attacker, defender, answer) {
  await player.press('White attacks');
  const keys = await pick(player, 'White', attacker, answer);
  await pick(player, 'Black', defender);
  return keys;
}

async function undo(player) {
  await player.press('Undo');
  await player.press('Undo');
}

test('one phone on plain HTTP: secret picks, a third Spy, undo, a reload and the log', async () => {
  const player = await site.player({ phone: true });
  await player.visit(`${site.server.phoneUrl}/`);
  await player.page.getByRole('link', { name: 'Arbiter for a real set' }).click();
  await player.page.getByRole('combobox', { name: 'Game' }).selectOption('generals');
  await player.press('Start a game');

  const first = await fight(player, 'Spy', 'Private');
  await player.sees('Remove White’s piece.');
  const publicScreen = await screenOf(player);
  assert.doesNotMatch(publicScreen, /Spy|Private/);
  await fight(player, 'Spy', 'Private');
  await player.page.reload();
  await player.sees('Fight 2');

  const third = await fight(player, 'Spy', 'Private', 'It really is');
  assert.notDeepEqual(third, first);
  assert.deepEqual([...third].sort(), [...first].sort());
  await player.sees('Fight 3');
  assert.equal(await screenOf(player), publicScreen.replace('Fight 1', 'Fight 3'));

  await fight(player, 'Major', 'Flag');
  await player.sees('White wins the game');
  await undo(player);
  await player.press('End the game');
  await player.press('Show the log');
  await player.sees('White had no Spy left.');
  await player.page.reload();
  await player.sees('Undone');
  assert.equal(await player.page.locator('.log li').count(), 4);
  assert.equal(await player.button('Undo').count(), 0);
});

test('the download works offline, and a pending Flag looks like any other piece', async () => {
  const player = await site.player({ phone: true });
  const { page, context } = player;
  await player.store('arbiter-choice', { game: 'generals', settings: { flag_run: 'adjacent' } });
  await player.visit('/arbiter.html');
  const { name, bytes } = await download(player, 'Download the arbiter');
  const path = join(site.server.folder, name);
  await writeFile(path, bytes);
  await context.setOffline(true);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await player.visit(pathToFileURL(path).href);
  await player.press('Start a game');

  const screens = [];
  for (const piece of ['Major', 'Flag']) {
    await player.press('White reached the far row');
    await pick(player, 'White', piece);
    await player.press('Yes');
    await page.reload();
    await player.sees('Report Black’s next move');
    screens.push(await screenOf(player));
    await player.press('Black made a plain move');
  }
  assert.equal(screens[0], screens[1]);
  await player.sees('White wins the game');
  assert.deepEqual([...new Set(requests)], [pathToFileURL(path).href]);
});

test('stickers print on a page a side, and two codes decide a fight', async () => {
  const player = await site.player();
  const { page } = player;
  await openArbiterFile(player, 'land-battle', '--set', 'flag_shown=on');
  await player.press('Use stickers');
  const pdf = await page.pdf({ format: 'Letter' });
  assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 2);
  const labels = await page.locator('.sheet li').allTextContents();
  assert.equal(new Set(labels.map((label) => label.slice(0, 3))).size, 50);
  const red = (name) => labels.find((label) => label.includes(name)).slice(0, 3);
  const black = (name) => labels.findLast((label) => label.includes(name)).slice(0, 3);

  await page.reload();
  await player.press('Use stickers');
  await player.press('Start with this set');
  async function type(...codes) {
    await player.press('Enter a fight');
    await page.getByLabel('Attacker’s code').pressSequentially(codes[0]);
    await page.keyboard.type(`${codes[1]}\n`);
  }
  await type(black('Engineer'), red('Flag'));
  await player.sees('That is Red’s Flag, which cannot be taken yet.');
  await type(black('Commander'), red('Landmine'));
  await player.sees('Black must now show the Flag.');
  await type(red('Bomb'), black('Commander'));
  await player.sees('This piece has been removed.');
  assert.ok(await player.button('Decide').isDisabled());
});

test('a scouted rank stays behind the cover, and a newer version’s game is left alone', async () => {
  const player = await site.player({ phone: true });
  const { page } = player;
  await openArbiterFile(player, 'sea-land-air');
  await player.press('Start a game');
  await player.press('Red attacks');
  await pick(player, 'Red', 'Scout Plane');
  await pick(player, 'Black', 'Submarine');
  await player.sees('Scouted');
  assert.doesNotMatch(await screenOf(player), /Submarine/);
  await player.press('Red: see what you scouted');
  await player.press('I am Red');
  await page.getByRole('heading', { name: 'Submarine' }).waitFor();

  const newer = JSON.stringify({ version: 2, value: 'later' });
  const key = await page.evaluate((text) => {
    const name = Object.keys(localStorage).find((each) => each.includes('sea-land-air'));
    localStorage.setItem(name, text);
    return name;
  }, newer);
  await page.reload();
  await player.sees('newer version');
  await player.choose('简体');
  await player.press('Start a game');
  await player.press('Red attacks');
  await pick(player, 'Red', '司令');
  assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), newer);
});
