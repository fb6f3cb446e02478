// The campaign, fought in the page.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { attack, importCampaign, MAP_FILE, seesHolder, territory } from './support/campaign.mjs';
import { downloadText, fileOf } from './support/files.mjs';
import { ONLY_IN_FULL, useSite } from './support/harness.mjs';
import { answerInPage, playUntil, recklessChoice } from './support/legends.mjs';

const site = useSite();
const SIDES = ['Good', 'Evil'];
const GOOD_FIRST = { steps: ['toss good'] };

function openFile(player, label, name, text) {
  return player.page.getByLabel(label).setInputFiles(fileOf(name, text));
}

test('from a new campaign through armies and a battle to a changed map, across a restart', async () => {
  const players = [await site.player(), await site.player({ phone: true })];
  await players[0].openForm('Legends campaign', 'Friend by link');
  await players[0].choose('Good');
  await players[0].press('Start the campaign');
  const tables = [await players[0].table()];
  await players[1].visit(`/t/${tables[0].id}`);
  await players[1].press('Join as Evil');
  tables.push(await players[1].table());

  const { attacker } = (await tables[0].snapshot()).campaign;
  const defender = 1 - attacker;
  const place = ['Iron Ford', 'Thorn Ford'][attacker];
  await seesHolder(players[attacker], place, SIDES[defender]);
  await attack(players[attacker], place);
  for (const [seat, player] of players.entries()) {
    await player.sees('Battle 1 · Skirmish');
    await player.press(`Build army for ${SIDES[seat]}`);
    await player.press('Clear');
    await player.press('Fill the rest');
    await player.ready();
  }
  await tables[0].until(({ campaign }) => campaign.phase === 'battle');

  for (const table of tables) table.rules = await site.server.call(`/tables/${table.id}/rules`);
  const opening = await playUntil(tables, ({ view }) => view.legends.prompt.kind === 'turn');
  const move = recklessChoice(tables[attacker], opening);
  await answerInPage(players[attacker], tables[attacker], opening, move);
  await tables[0].until(({ view }) => view.state.ply > opening.view.state.ply);

  const asked = await playUntil(tables, ({ view }) => view.legends.prompt.kind === 'window');
  const [player, table] = [players[asked.viewer], tables[asked.viewer]];
  await player.seesPly(asked.view.state.ply);
  await site.server.kill();
  await player.sees('Reconnecting');
  await site.server.launch();
  await player.shown('Reconnecting').waitFor({ state: 'detached' });
  const resumed = await table.snapshot();
  assert.deepEqual([resumed.view, resumed.choices], [asked.view, asked.choices]);
  await answerInPage(player, table, asked, asked.choices.at(-1));
  await table.until(({ view }) => view.state.ply > asked.view.state.ply);

  await players[defender].press('Give up battle');
  await players[defender].press('Give up battle');
  for (const each of players) {
    await each.press('Continue to the map');
    await seesHolder(each, place, SIDES[attacker]);
    await each.sees(`Battle 1: ${SIDES[attacker]} took ${place}.`);
  }
  await players[defender].sees('Choose where to attack');
});

test(
  'against the computer, the attacker names a target and a battle begins',
  ONLY_IN_FULL,
  async () => {
    const player = await site.player();
    await player.openForm('Legends campaign', 'Computer');
    await player.choose('Good');
    await player.press('Start the campaign');
    const table = await player.table();
    if ((await table.snapshot()).campaign.attacker === 0) await attack(player, 'Iron Ford');
    await player.press('Build army for Good');
    await player.ready();
    await player.page.locator('[data-prompt]').waitFor();
    assert.equal((await table.snapshot()).campaign.phase, 'battle');
  },
);

test(
  'a castle is stormed: its ground is named, a square is left empty, and its race is banned',
  ONLY_IN_FULL,
  async () => {
    const table = await importCampaign(site.server, ['me', 'open'], GOOD_FIRST);
    const tables = [table, await table.join()];
    const players = [await site.player(), await site.player({ phone: true })];
    for (const [seat, player] of players.entries()) await player.sitAt(tables[seat]);

    async function muster(attacker, place) {
      await attack(players[attacker], place);
      for (const [seat, player] of players.entries()) {
        await player.press(`Build army for ${SIDES[seat]}`);
        await player.ready();
      }
      await table.until(({ campaign }) => campaign.phase === 'battle');
    }
    async function evilGivesUp() {
      await players[1].press('Give up battle');
      await players[1].press('Give up battle');
      for (const player of players) await player.press('Continue to the map');
    }
    await muster(0, 'Iron Ford');
    await evilGivesUp();
    await muster(1, 'Iron Ford');
    await evilGivesUp();

    await muster(0, 'Ogre Fort');
    for (const each of tables) each.rules = await site.server.call(`/tables/${table.id}/rules`);
    for (const [seat, kind] of [
      [1, 'circle'],
      [0, 'empty'],
    ]) {
      const asked = await tables[seat].snapshot(seat);
      assert.equal(asked.view.legends.prompt.kind, kind);
      await answerInPage(players[seat], tables[seat], asked, asked.choices[0]);
      await table.until(({ view }) => view.state.ply > asked.view.state.ply);
    }
    const { pieces } = (await table.snapshot()).view;
    assert.equal(pieces.filter(({ side }) => side === 0).length, 29);
    await evilGivesUp();
    await seesHolder(players[0], 'Ogre Fort', 'Good');
    await players[1].sees(/Giants?.*Ogres?/);
  },
);

test(
  'on one screen, targets go by keyboard, and armies and the battle are covered',
  ONLY_IN_FULL,
  async () => {
    const player = await site.player();
    await player.sitAt(await importCampaign(site.server, ['me', 'me'], GOOD_FIRST));
    await territory(player, 'Iron Ford').focus();
    for (const key of ['ArrowRight', 'Enter']) await player.page.keyboard.press(key);
    await player.sees('Out of reach');
    for (const key of ['ArrowLeft', 'ArrowDown', 'Enter']) await player.page.keyboard.press(key);
    await player.press('Attack Dusk Strand');

    for (const side of SIDES) {
      await player.press(`Build army for ${side}`);
      await player.sees(`Pass the screen to ${side}`);
      assert.equal(await player.page.locator('.army-builder').count(), 0);
      await player.press(`I am ${side}: show my pieces`);
      await player.ready();
    }
    await player.press('I am Good: show my pieces');
    await player.press('Give up battle');
    await player.press('Give up battle');
    await player.press('Continue to the map');
    await player.sees('Evil, choose where to attack');
    await seesHolder(player, 'Dusk Strand', 'Evil');
  },
);

test(
  'a battle is handed to the computer and taken back, then left to it',
  ONLY_IN_FULL,
  async () => {
    const save = { settings: ['turn-limit 4', 'nodes 10'], steps: ['toss good', 'target 16'] };
    const good = await importCampaign(site.server, ['me', 'open'], save);
    const evil = await good.join();
    const player = await site.player();
    await player.sitAt(good);
    await player.press('Let the computer fight it for me');
    await player.sees('The computer has Good’s part in this battle.');
    await player.press('Take back');
    await good.until(({ campaign }) => campaign.sides[0].delegation.duties.length === 0);

    await player.press('Hand over…');
    await player.press('Hand over');
    await evil.command(1, { type: 'delegate', bot: 'random', duties: ['battle'] });
    await player.sees(/turns? · auto/);
    await player.press('Replay battle 1');
    await player.seesPly(0);
  },
);

test(
  'a seat link carries a seat to another browser, and a dead one costs nothing',
  ONLY_IN_FULL,
  async () => {
    const table = await importCampaign(site.server, ['me', 'random'], GOOD_FIRST);
    const player = await site.player();
    await player.visit(`/t/${table.id}#seat=${table.token}`);
    await player.sees('Choose where to attack');
    assert.equal(new URL(player.page.url()).hash, '');

    await player.visit(`/t/${table.id}#seat=${table.token.slice(1)}`);
    await player.sees('That seat link does not work.');
    await player.press('My seat link');
    const link = await player.page.getByRole('textbox').inputValue();
    assert.equal(link, `${site.server.url}/t/${table.id}#seat=${table.token}`);
  },
);

test(
  'a user’s map is checked and drawn, and its campaign is exported and imported',
  ONLY_IN_FULL,
  async () => {
    const builtIn = await readFile(MAP_FILE, 'utf8');
    const player = await site.player();
    await player.openForm('Legends campaign', 'One screen');
    await openFile(player, 'My own map', 'bad.map', builtIn.replace('4-16', '4-99'));
    await player.sees(/That file did not open\. Line \d+/);
    await openFile(player, 'My own map', 'club.map', builtIn.replace('Elderwood', '<b>Copse</b>'));
    await player.sees('24 territories');
    await player.press('Start the campaign');
    await seesHolder(player, '<b>Copse</b>', 'Good');

    const text = await downloadText(player, 'Export a save');
    await player.openForm('Legends campaign', 'One screen');
    await openFile(player, 'Import a save', 'club.campaign', text);
    await player.press('Go on with the campaign');
    await seesHolder(player, '<b>Copse</b>', 'Good');
  },
);

test('with few pieces, the builder opens on a legal army of those pieces', async () => {
  const save = { steps: ['collection good G1', 'toss good', 'target 16'] };
  const table = await importCampaign(site.server, ['me', 'open'], save);
  await table.join();
  const player = await site.player({ phone: true });
  await player.sitAt(table);
  await player.press('Build army for Good');
  await player.button('Ready').and(player.page.locator(':enabled')).waitFor();
  // The usual ready army is mostly of other packs.
  await player.press('SG');
  await player.sees('Landor is not in your collection.');
  assert.equal(await player.shown('Lent for this battle').count(), 0);
});

test(
  'choosing one’s own set, with nothing ticked yet, asks for its packs',
  ONLY_IN_FULL,
  async () => {
    const player = await site.player({ phone: true });
    await player.openForm('Legends campaign', 'Computer');
    await player.choose('My own set');
    await player.page.getByRole('checkbox', { name: 'G1 Wind Castle' }).check();
    await player.press('Done');
    await player.sees('Pieces: 30 Good, 0 Evil.');
  },
);
