// Whole games, played by taps from the home page or the setup to the result.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { download } from './support/files.mjs';
import { FULL, ONLY_IN_FULL, playToTheEnd, useSite } from './support/harness.mjs';

const site = useSite();

async function assertEndIsShown(player, { view: { state }, held }) {
  const { verdict, reason } = await player.result();
  const won = state.winners.includes(held[0]);
  assert.equal(verdict, state.winners.length === 0 ? 'Draw' : won ? 'You won' : 'You lost');
  assert.match(reason, /^[A-Z].*\.$/);
  assert.ok(!reason.includes(state.reason) || state.reason === 'resignation', reason);
  await player.unknownPieces().first().waitFor({ state: 'detached' });
}

test(
  'a whole classic game against the computer, its record and a rematch',
  ONLY_IN_FULL,
  async () => {
    const player = await site.player();
    await player.openForm('Stratego', 'Computer');
    await player.press('Start the game');
    const table = await player.table();
    await player.ready();

    const last = await playToTheEnd([player, table]);
    assert.ok(last.events.some(({ kind }) => kind === 'fight'));
    await assertEndIsShown(player, last);

    const { path, bytes } = await download(player, 'Download');
    assert.match(bytes.toString(), /^game stratego$/m);

    await player.press('Rematch');
    await player.button('Ready').waitFor();
    const rematch = await player.table();
    assert.notEqual(rematch.id, table.id);
    assert.deepEqual((await rematch.snapshot()).held, [1 - last.held[0]]);

    await player.visit('/');
    for (const name of ['Unfinished games', 'Finished games']) {
      const list = player.page.getByRole('region', { name, exact: true });
      await list.getByRole('link', { name: /Stratego/ }).waitFor();
    }

    await player.page.locator('input[type=file]').setInputFiles(path);
    await player.seesPly(0);
    await player.page.keyboard.press('ArrowRight');
    await player.seesPly(1);
    await player.press('Latest position');
    await player.seesPly(last.view.state.ply);
  },
);

// A limit on moves keeps the quick form short; the long form plays each game out.
const FAMILIES = [
  { game: 'generals', phone: true },
  { game: 'luzhanqi', phone: true },
  { game: 'land-battle-reveal' },
  { game: 'land-battle-reconceal' },
  { game: 'luzhanqi-4' },
  { game: 'sea-land-air' },
  { game: 'ultimate' },
];
const QUICK_PLIES = '24';

for (const { game, phone } of FAMILIES) {
  test(`${game} is played to its end`, async () => {
    const { seats } = await site.server.call('/rules', { body: { game } });
    const occupants = seats.map((_, seat) => (seat === 0 ? 'me' : 'level1'));
    const table = await site.table(game, occupants, FULL ? {} : { ply_limit: QUICK_PLIES });
    const player = await site.player({ phone });
    await player.sitAt(table);
    if (table.rules.has_setup) await player.ready();
    await assertEndIsShown(player, await playToTheEnd([player, table]));
  });
}
