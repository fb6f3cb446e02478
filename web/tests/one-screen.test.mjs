// Two people at one screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './support/harness.mjs';

const site = useSite();

/** Runs in the page from its first moment, and notes whether any piece was ever in it. */
function watchForPieces() {
  new MutationObserver(() => {
    if (document.querySelector('.table, [data-square]')) window.sawPieces = true;
  }).observe(document, { childList: true, subtree: true });
}

async function assertCovered(player, side) {
  await player.button(`I am ${side}: show my pieces`).waitFor();
  assert.equal(await player.page.locator('.piece-art, [data-square], .moves').count(), 0);
}

async function assertLandsOnCover(player, side, arrive) {
  await player.page.evaluate(() => (window.sawPieces = false));
  await arrive();
  await assertCovered(player, side);
  assert.ok(!(await player.page.evaluate(() => window.sawPieces)));
}

test('a cover comes before each setup, and a reload lands on it', async () => {
  const player = await site.player();
  await player.context.addInitScript(watchForPieces);
  await player.openForm('Stratego', 'One screen');
  await player.press('Start the game');
  for (const [side, square] of [
    ['Red', 'a4'],
    ['Blue', 'a7'],
  ]) {
    await assertCovered(player, side);
    await assertLandsOnCover(player, side, () => player.page.reload());
    await player.press(`I am ${side}: show my pieces`);
    await player.seesOn(square, side);
    assert.ok(await player.page.evaluate(() => window.sawPieces));
    await player.ready();
  }
  await assertCovered(player, 'Red');
});

test('after a move the cover falls, and the next player is shown the fight', async () => {
  const table = await site.table('stratego', ['me', 'me']);
  await table.setUp(0, { a4: 'scout', b4: 'marshal' });
  await table.setUp(1, { a7: 'major', b7: 'general' });
  const player = await site.player({ phone: true });
  await player.context.addInitScript(watchForPieces);
  await player.sitAt(table);
  await player.press('I am Red: show my pieces');
  await player.seesOn('b4', 'Marshal');
  await player.seesUnknownOn('b7');
  await player.tap('a4', 'a7');

  await assertCovered(player, 'Blue');
  await player.press('I am Blue: show my pieces');
  await player.sees('Red Scout (2) attacked Blue Major (7) on a7 and fell.');
  await player.seesOn('a7', 'last move');
  await player.seesOn('b7', 'General');
  await player.seesUnknownOn('b4');

  await assertLandsOnCover(player, 'Blue', () => player.page.reload());
  for (const leave of [() => player.page.click('.brand'), () => player.visit('/about')]) {
    await player.press('I am Blue: show my pieces');
    await player.seesOn('b7', 'General');
    await leave();
    await player.page.locator('.table').waitFor({ state: 'detached' });
    await assertLandsOnCover(player, 'Blue', () => player.page.goBack());
  }
});

test('there is no cover where nothing is private', async () => {
  const table = await site.table('luzhanqi-reveal', ['me', 'me']);
  const player = await site.player();
  await player.sitAt(table);
  for (const [ply, square] of ['a1', 'a2', 'a3'].entries()) {
    await player.page.locator(`[data-shown-ply="${ply}"] .status.active`).waitFor();
    await player.tap(square);
    await player.sees(`was turned up on ${square}.`);
  }
  assert.equal(await player.page.locator('.cover').count(), 0);
});
