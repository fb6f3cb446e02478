// A club's event and its ladder, as an organiser, the players and the room see them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.mjs';
import { downloadText } from './support/files.mjs';
import { ONLY_IN_FULL, useSite } from './support/harness.mjs';

const site = useSite({ shared: true });

async function join(link, name) {
  const phone = await site.player({ phone: true });
  await phone.visit(link);
  await phone.page.getByLabel('Nickname').fill(name);
  await phone.press('Join');
  await phone.sees('You are in.');
  // The server may be away whenever a round starts, so the page must have all its code by now.
  await phone.page.route(/\/part-\w+\.js$/, (route) => route.abort());
  return phone;
}

/** The names and points in a table of standings, from the top. */
async function standingsOn({ page }) {
  const rows = await page.locator('.event-table tbody tr').all();
  const textOf = async (row, cell) => (await row.locator(cell).innerText()).trim();
  return Promise.all(
    rows.map(async (row) => [await textOf(row, 'th'), await textOf(row, '.score')]),
  );
}

/** Both hand in their armies and one move is made, so that the game counts as played. */
async function begin(phones) {
  const tables = await Promise.all(phones.map((phone) => phone.table()));
  for (const phone of phones) await phone.ready();
  await tables[0].until(({ view }) => view.state.phase === 'play');
  for (const { page } of phones)
    assert.deepEqual(await page.getByRole('alert').allInnerTexts(), []);
  for (const table of tables) {
    const { choices, viewer } = await table.snapshot();
    if (choices.length === 0) continue;
    await table.command(viewer, { type: 'play', word: choices[0].word });
    return;
  }
}

async function resign(phone) {
  await phone.press('Resign');
  await phone.press('Resign');
}

test('an event runs from joining to the final table, through a restart', async () => {
  const teacher = await site.player();
  await teacher.visit('/');
  await teacher.page.getByRole('link', { name: 'Clubs and events' }).click();
  await teacher.press('New event');
  await teacher.page.getByLabel('Name of the club or class').fill('Class 6B');
  await teacher.page.getByLabel('Name of the event').fill('<b>Friday</b> cup');
  await teacher.page.locator('select:has(optgroup)').selectOption('generals');
  await teacher.choose('Round robin');
  await teacher.press('Make the event');
  await teacher.page.getByRole('heading', { name: '<b>Friday</b> cup' }).waitFor();
  const link = await teacher.page.locator('.copy-field input').inputValue();

  const phones = { Ana: await join(link, 'Ana'), Ben: await join(link, 'Ben') };
  await teacher.press('Add players');
  await teacher.page.getByLabel('Names, one on each line').fill('1. =Cora\r\n\r\n2. ana');
  await teacher.press('Add 2 players');
  await teacher.sees('“ana” is in the event already');
  await teacher.page.getByLabel('Names, one on each line').fill('1. =Cora\r\n\r\n2. Dan');
  const read = teacher.page.getByRole('list', { name: 'The names that will be added' });
  await read.getByText('Dan').waitFor();
  assert.deepEqual(await read.getByRole('listitem').allInnerTexts(), ['=Cora', 'Dan']);
  await teacher.press('Add 2 players');
  await teacher.sees('4 players');
  const room = await site.player();
  await room.visit(`${link}/screen`);
  await room.sees('=Cora');

  // Ana beats everyone, Ben everyone else, and =Cora beats Dan.
  const winners = ['Ana', 'Ben', '=Cora'];
  for (const round of [1, 2, 3]) {
    await teacher.press(`Start round ${round}`);
    await teacher.sees(`Round ${round} of 3`);
    await room.sees(`Round ${round} of 3`);
    if (round === 2) {
      await site.server.kill();
      await teacher.sees('Reconnecting');
      await site.server.launch();
    }
    for (const board of await teacher.page.locator('.event-board').all()) {
      const names = (await board.locator('.event-side-name').allInnerTexts()).map((n) => n.trim());
      const winner = winners.find((name) => names.includes(name));
      if (names.every((name) => name in phones)) {
        await begin([phones.Ana, phones.Ben]);
        await room.choose('Boards');
        await room.page.locator('.screen-games .board').waitFor();
        await room.choose('Standings');
        await resign(phones.Ben);
        await phones.Ben.page.getByRole('link', { name: 'Back to the standings' }).click();
        await phones.Ben.sees('You lost this round.');
      } else {
        if (names.includes('Ana')) await phones.Ana.sees('Play on a real set');
        await board.getByRole('button', { name: `${winner} won` }).click();
      }
      await board.locator('.ahead').waitFor();
    }
  }
  await teacher.press('Finish the event');
  await room.sees('The winner is Ana');
  assert.deepEqual(await standingsOn(room), [
    ['Ana', '3'],
    ['Ben', '2'],
    ['=Cora', '1'],
    ['Dan', '0'],
  ]);

  // It turns out that Dan beat Ana, which leaves two ties to break.
  const slip = teacher.page.locator('.event-board', { hasText: 'Ana' }).filter({ hasText: 'Dan' });
  for (let round = 2; (await slip.count()) === 0; round--) {
    await teacher.press('Earlier round');
    await teacher.page.getByRole('heading', { name: `Round ${round}` }).waitFor();
  }
  await slip.getByRole('button', { name: /Change board/ }).click();
  await teacher.press('Dan won');
  await room.sees('Ana before Ben: games between them, 1 to 0.');
  await phones.Ben.sees('You finished in place 2 of 4.');
  for (const viewer of [teacher, room, phones.Ben]) await assertAccessible(viewer);

  const sheet = await downloadText(teacher, 'Games as CSV');
  assert.match(sheet, /"'=Cora"/);
  assert.match(sheet, /resign/);

  // Ben has lost his phone. A new link brings back his name and his rating.
  await teacher.page.getByRole('button', { name: /^Ben/ }).click();
  await teacher.press('Make a private link');
  await teacher.page.locator('dialog img.qr').waitFor();
  await room.visit(await teacher.page.locator('dialog .copy-field input').inputValue());
  await room.press('Continue as Ben');
  await room.page.getByRole('link', { name: 'Class 6B' }).click();
  assert.match(await room.page.locator('.event-table .own').innerText(), /Ben\s+1\d{3}\?/);
  await assertAccessible(room);
  await room.press('Play for the ladder');
  await room.press('Challenge');
  const { table } = await (await room.table()).snapshot();
  assert.deepEqual(table.seats.map(({ bot, name }) => bot ?? name).sort(), ['Ben', 'level1']);
});

test(
  'one phone is the arbiter of two real sets, under the event’s rules',
  ONLY_IN_FULL,
  async () => {
    const { server } = site;
    const { club, token } = await server.call('/clubs', { body: { name: 'Class 6B' } });
    const terms = { game: 'generals', settings: { flag_run: 'survive' }, format: 'swiss' };
    const body = { name: 'Cup', ...terms };
    const { event } = await server.call(`/clubs/${club}/events`, { body, token });
    for (const name of ['Ana', 'Ben', 'Cora', 'Dan']) {
      await server.call(`/events/${event}/join`, { body: { name, on_set: true } });
    }
    await server.call(`/events/${event}/pairings`, {
      body: { type: 'start-round', round: 1 },
      token,
    });

    const phone = await site.player({ phone: true });
    const follow = (name) => phone.page.getByRole('link', { name }).click();
    await phone.visit(`/e/${event}`);
    await follow('Arbiter for board 1');
    await phone.sees('Round 1, board 1');
    await phone.press('Start a game');
    await phone.press('White attacks');
    for (const [side, piece] of [
      ['White', 'Spy'],
      ['Black', 'Private'],
    ]) {
      await phone.press(`I am ${side}`);
      await phone.press(piece);
      await phone.press('That is my piece');
    }
    await phone.sees('Remove White’s piece.');
    await assertAccessible(phone);

    await follow('All boards');
    await follow('Arbiter for board 2');
    await phone.press('Start a game');
    await phone.press('Black reached the far row');
    await phone.press('I am Black');
    await phone.press('Flag');
    await phone.press('That is my piece');
    await phone.sees('Report White’s next move');

    await follow('All boards');
    await follow('Arbiter for board 1');
    await phone.sees('Remove White’s piece.');
  },
);
