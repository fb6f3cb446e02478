// What an online table adds to a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './support/harness.mjs';

const site = useSite();

function clockOf(player, side) {
  return player.page.getByRole('timer', { name: `${side}’s clock` });
}

test('a guest is told the clock, which runs for the mover and survives a reload', async () => {
  const [host, guest] = [await site.player(), await site.player({ phone: true })];
  await host.openForm('Stratego', 'Friend by link');
  await host.choose('Red');
  await host.page.getByLabel('Clock').selectOption('delay');
  await host.page.getByLabel('Minutes to set up').fill('30');
  await host.press('Start and invite');
  const red = await host.table();

  await guest.visit(`/t/${red.id}`);
  await guest.sees('15 minutes each, and 3 seconds free a move. 30 minutes to set up.');
  await guest.press('Join as Blue');
  await guest.page.getByRole('timer', { name: 'Time to set up' }).waitFor();
  await Promise.all([red.setUp(0), (await guest.table()).setUp(1)]);

  await clockOf(host, 'Red').getByText(/^14:/).waitFor();
  await guest.page.reload();
  await clockOf(guest, 'Red').getByText(/^14:/).waitFor();
  assert.equal(await clockOf(guest, 'Blue').locator('strong').innerText(), '15:00');
});
