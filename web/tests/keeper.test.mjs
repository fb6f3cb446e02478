// The page as the keeper of a campaign that is fought with a real set.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attack, entered, importCampaign, seesHolder } from './support/campaign.mjs';
import { ONLY_IN_FULL, useSite } from './support/harness.mjs';

const site = useSite();

async function keeperAfter(steps) {
  const player = await site.player();
  await player.sitAt(
    await importCampaign(site.server, ['me', 'me'], { settings: ['keeper'], steps }),
  );
  return player;
}

async function undo(player, label) {
  await player.press(label);
  await player.press('Undo');
}

test('a result changes the map and the bans, and undoing it changes them back', async () => {
  const player = await keeperAfter(['toss good', ...entered([16, 'good'], [8, 'good'])]);
  const ban = player.page.getByRole('list', { name: 'Bans on Evil' });
  await attack(player, 'Ogre Fort');
  await player.press('Good won');
  await seesHolder(player, 'Ogre Fort', 'Good');
  assert.equal(await ban.innerText(), 'No Giants or Ogres until Ogre Fort is retaken.');

  await undo(player, 'Undo the last result');
  await seesHolder(player, 'Ogre Fort', 'Evil');
  assert.equal(await ban.count(), 0);
  await undo(player, 'Undo this attack');
  await attack(player, 'Dusk Strand');
  await player.press('Evil won');
  await player.sees('Battle 3: Evil held Dusk Strand.');
});

test(
  'the sheet has the battle’s rules, the army and a stand-in for a missing Castle',
  ONLY_IN_FULL,
  async () => {
    const before = entered([4, 'evil'], [20, 'evil'], [3, 'evil'], [20, 'evil']);
    const player = await keeperAfter(['collection good G1', 'toss evil', ...before, 'target 2']);
    await player.press('Build army for Good');
    await player.press('Clear');
    await player.press('Fill the rest');
    await player.ready();
    await player.press('Battle sheet');
    await player.sees('For Woodland Tower, use Wind Castle.');
    await player.sees('It counts as forest for the whole battle.');
    assert.equal(await player.page.getByRole('row').count(), 30);

    await player.page.emulateMedia({ media: 'print' });
    assert.equal(await player.page.getByRole('button').count(), 0);
  },
);

test(
  'the third enemy castle ends the campaign, and even that can be undone',
  ONLY_IN_FULL,
  async () => {
    const road = [16, 13, 15, 14, 19].flatMap((target) => entered([target, 'good'], [11, 'good']));
    const player = await keeperAfter(['toss good', ...road]);
    await attack(player, 'Infested Nest');
    await player.press('Good won');
    await player.sees('Good wins the campaign');
    await player.sees('Good holds 9 castles, 3 of them taken from the enemy.');
    await undo(player, 'Undo the last result');
    await player.sees('Good attacks Infested Nest');
  },
);
