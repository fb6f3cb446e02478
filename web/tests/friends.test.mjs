// Several browsers at one table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ONLY_IN_FULL, playToTheEnd, useSite } from './support/harness.mjs';

const site = useSite({ shared: true });

/** Red's Marshal and Blue's General face each other across the a file. */
async function classicGame() {
  const [red, blue] = await site.begin('stratego', [
    { a4: 'marshal', b4: 'captain' },
    { a7: 'general', j7: 'major' },
  ]);
  return { red, blue };
}

test(
  'an invited phone, in a context that is not secure, plays a game to its end',
  ONLY_IN_FULL,
  async () => {
    const [host, guest] = [await site.player(), await site.player({ phone: true })];
    await host.openForm('Stratego', 'Friend by link');
    await host.page.getByLabel('Variant').selectOption('barrage');
    await host.choose('Red');
    await host.page.getByText('Rule options').click();
    await host.page.locator('[name=quiet_limit]').fill('20');
    await host.press('Start and invite');

    const link = await host.page.getByLabel('Link to this game').inputValue();
    const hostTable = await host.table();
    assert.equal(link, `${site.server.phoneUrl}/t/${hostTable.id}`);
    await host.until(() => document.querySelector('img.qr')?.naturalWidth > 0);

    await guest.visit(link);
    assert.equal(await guest.page.evaluate(() => isSecureContext), false);
    await guest.sees(/changes the usual rules/);
    await guest.press('Join as Blue');
    const guestTable = await guest.table();
    await host.page.locator('dialog').waitFor({ state: 'detached' });
    await Promise.all([host.ready(), guest.ready()]);

    await playToTheEnd([host, hostTable], [guest, guestTable]);
    const [hostResult, guestResult] = [await host.result(), await guest.result()];
    assert.equal(hostResult.reason, guestResult.reason);
    const verdicts = [hostResult.verdict, guestResult.verdict].sort().join();
    assert.ok(['Draw,Draw', 'You lost,You won'].includes(verdicts), verdicts);

    await guest.press('Link for spectators');
    await guest.press('Copy');
    await guest.press('Close');
    await guest.press('Rematch');
    await host.sees('Blue wants a rematch.');
    await host.press('Accept');
    await Promise.all([host, guest].map((player) => player.button('Ready').waitFor()));
    assert.deepEqual((await (await guest.table()).snapshot()).held, [0]);
  },
);

test('each player sees their own rank numbers, and the Marshal beats the General for both', async () => {
  const { red, blue } = await classicGame();
  const [modern, old] = [await site.player(), await site.player()];
  await modern.sitAt(red);
  await old.sitAt(blue);
  await old.press('Settings');
  await old.choose('Marshal is 1');
  await old.press('Close');
  await old.seesOn('a7', 'General (2)');

  await red.play('a4-a5');
  await blue.play('a7-a6');
  await modern.seesPly(2);
  await modern.drag('a5', 'a6');

  await modern.sees('Red Marshal (10) took Blue General (9) on a6.');
  await old.sees('Red Marshal (1) took Blue General (2) on a6.');
  await modern.seesOn('a6', 'Marshal (10)');
  await old.seesOn('a6', 'Marshal (1)');
  const listed = (player) => player.page.locator('.ply-ranks span').allInnerTexts();
  assert.deepEqual(await listed(modern), ['10', '9']);
  assert.deepEqual(await listed(old), ['1', '2']);
});

test('a spectator sees only what both players know, and every rank at the end', async () => {
  const { red, blue } = await classicGame();
  await red.play('a4-a5');
  await blue.play('a7-a6');
  await red.play('a5-a6');

  const [stranger, forger] = [await site.player(), await site.player()];
  await stranger.visit(`/t/${red.id}`);
  await forger.sitAt({ id: red.id, token: 'f'.repeat(red.token.length) });
  for (const spectator of [stranger, forger]) {
    await spectator.seesOn('a5', 'empty');
    await spectator.seesOn('a6', 'Marshal');
    assert.equal(await spectator.unknownPieces().count(), 78);
    assert.equal(await spectator.button('Resign').count(), 0);
  }

  const player = await site.player();
  await player.sitAt(blue);
  await player.press('Resign');
  await player.press('Resign');
  await stranger.sees('Blue resigned.');
  await stranger.seesOn('j7', 'Major');
  assert.equal(await stranger.unknownPieces().count(), 0);

  await player.page.getByRole('combobox', { name: 'Show' }).selectOption('all');
  await player.press('First position');
  await player.seesOn('a4', 'Marshal');
  await player.page.getByRole('combobox', { name: 'Show' }).selectOption('1');
  await player.seesUnknownOn('a4');
});

test('a draw can be declined, and then agreed', async () => {
  const { red, blue } = await classicGame();
  const [first, second] = [await site.player(), await site.player()];
  await first.sitAt(red);
  await second.sitAt(blue);
  for (const answer of ['Decline', 'Accept']) {
    await first.press('Offer a draw');
    await first.press('Offer a draw');
    await second.sees('Red offers a draw.');
    await second.press(answer);
    await first.sees(answer === 'Decline' ? 'No draw' : 'The players agreed to a draw.');
  }
});
