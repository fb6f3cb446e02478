// What an online table adds to a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './support/harness.mjs';
import { Table } from './support/table.mjs';

const site = useSite({ args: ['--grace', '0'] });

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

test('players talk, mute, take a step back, and deal with a leaver', async () => {
  const [host, guest] = [await site.player(), await site.player({ phone: true })];
  const [red, blue] = await site.begin('barrage', [{ a4: 'marshal' }, {}]);
  await Promise.all([host.sitAt(red), guest.sitAt(blue)]);
  await host.page.getByRole('img', { name: 'Connected', exact: true }).waitFor();

  await guest.press('Table talk');
  await guest.page.getByLabel('Your nickname').fill('<i>Bo</i>');
  await guest.page.getByLabel('Message').fill('<b>Boo</b>');
  await guest.press('Send');
  await host.press('<i>Bo</i> (Blue) <b>Boo</b>');
  await host.page.getByRole('switch', { name: /^Mute/ }).check();
  await host.page.getByRole('log').getByText('Boo').waitFor({ state: 'detached' });
  await Promise.all([host.press('Close'), guest.press('Close')]);

  await red.play('a4-a5');
  await host.press('Take back a move');
  await guest.press('Accept');
  await host.seesOn('a4', 'marshal');

  await guest.visit('/about');
  await host.press('Seat the computer');
  await red.until(({ table }) => table.seats[1].kind === 'bot');
  await guest.visit(`/t/${blue.id}`);
  await guest.press('Take my seat');
  await red.until(({ table }) => table.seats[1].kind === 'human');
  await guest.visit('/about');
  await host.press('Claim the win');
  assert.deepEqual(await host.result(), { verdict: 'You won', reason: 'Blue left the game.' });
});

test('a listed table is joined from the lobby, moved to a phone, and refereed', async () => {
  const [desk, phone] = [await site.player(), await site.player({ phone: true })];
  const seats = [{ kind: 'me' }, { kind: 'open' }];
  const body = { game: 'barrage', seats, listed: true, name: 'Ana' };
  const { table: id, token } = await site.server.call('/tables', { body });
  const red = await Table.at(site.server, id, token);
  await desk.visit('/');
  await desk.page.getByRole('region', { name: 'Open tables' }).getByText('Ana').click();
  await desk.press('Join as Blue');
  await Promise.all([red.setUp(0, { a4: 'spy' }), (await desk.table()).setUp(1)]);

  await desk.visit('/');
  await desk.press('Continue on another device');
  await phone.visit(await desk.page.getByRole('textbox').inputValue());
  await phone.press('Add to this device');
  await phone.page.locator(`a[href="/t/${id}"]`).click();

  await desk.page.evaluate(() => localStorage.clear());
  await desk.visit(`/t/${id}?referee`);
  await desk.press('Ask the players');
  await phone.press('Accept');
  await desk.seesUnknownOn('a4');
  await red.command(0, { type: 'accept-referee', request: 1 });
  await desk.seesOn('a4', 'spy');
  await desk.press('Pause the game');
  await phone.sees('has paused the game');
  await desk.press('Red forfeits');
  await desk.press('Give this ruling');
  assert.equal((await phone.result()).verdict, 'You won');
});
