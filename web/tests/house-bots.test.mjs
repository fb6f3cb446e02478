// A bot that the server's host added, chosen in the new-game form.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.mjs';
import { useSite } from './support/harness.mjs';
import { PROGRAM } from './support/server.mjs';

const guest = `ucc:${PROGRAM} bot --protocol ucc --bot greedy`;
const site = useSite({ args: ['--bot', `visitor=${guest}`, '--bot-timeout', '600'] });

test("the host's bot is offered for its own game, and plays it", async () => {
  const player = await site.player();
  const choice = player.page.getByLabel('Which computer player');
  await player.openForm('Stratego', 'Computer');
  await choice.selectOption('visitor');
  await assertAccessible(player);
  await player.page.getByLabel('Variant').selectOption('barrage');
  await choice.waitFor({ state: 'detached' });

  await player.page.getByLabel('Variant').selectOption('stratego');
  await choice.selectOption('visitor');
  await player.press('Start the game');
  await player.ready();
  await player.sees('Your turn');
  const { table } = await (await player.table()).snapshot();
  assert.deepEqual(
    table.seats.flatMap(({ bot }) => bot ?? []),
    ['visitor'],
  );
});
