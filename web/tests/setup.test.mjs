// The setup editor, with no game open and at a table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { download, fileOf } from './support/files.mjs';
import { useSite } from './support/harness.mjs';

const site = useSite();

const LUZHANQI = '96317/5.3.5/81.37/B.2.4/6M2MB/4FM21';

/** What stands on each square, by the square's name, without the side's name. */
function armyOn({ page }) {
  return page
    .locator('[data-square].movable')
    .evaluateAll((cells) =>
      Object.fromEntries(
        cells.map((cell) => [cell.dataset.square, cell.title.split('. ')[0].replace(/^\S+ /, '')]),
      ),
    );
}

async function openEditor(game, options) {
  const player = await site.player(options);
  await player.visit(`/setup/${game}`);
  await player.button('Shuffle').waitFor();
  return player;
}

function squareOf(army, rank) {
  return Object.keys(army).find((square) => army[square].startsWith(rank));
}

async function paste(player, text) {
  await player.press('Copy, paste or open a setup');
  await player.page.locator('textarea').fill(text);
  await player.press('Use this text');
}

test('pieces swap by taps, by a drag and by keys, and the draft survives a reload', async () => {
  const player = await openEditor('stratego');
  const first = await armyOn(player);
  assert.equal(Object.keys(first).length, 40);
  const [flag, marshal, spy] = ['Flag', 'Marshal', 'Spy'].map((rank) => squareOf(first, rank));

  await player.tap(flag, marshal);
  await player.seesOn(marshal, 'Flag');
  await player.drag(marshal, spy);
  await player.seesOn(spy, 'Flag');
  await player.square(spy).press('Enter');
  await player.square(flag).press('Enter');
  await player.seesOn(flag, 'Flag');
  const swapped = { ...first, [marshal]: first[spy], [spy]: first[marshal] };
  assert.deepEqual(await armyOn(player), swapped);

  await player.page.reload();
  await player.seesOn(flag, 'Flag');
  assert.deepEqual(await armyOn(player), swapped);
});

test('a swap that breaks a rule is refused with the reason', async () => {
  const player = await openEditor('luzhanqi', { phone: true });
  await paste(player, LUZHANQI);
  await player.page.locator('dialog').waitFor({ state: 'detached' });
  const before = await armyOn(player);
  const refusals = [
    ['b1', 'a1', 'Flag must start in a headquarters.'],
    ['b2', 'a4', 'Landmine must start in the back 2 rows.'],
    ['a6', 'a3', 'Bomb must start behind the front row.'],
    ['a6', 'b5', 'No piece of yours may start there.'],
  ];
  for (const [from, to, reason] of refusals) {
    await player.tap(from, to);
    await player.page.getByRole('status').getByText(reason).waitFor();
  }
  assert.deepEqual(await armyOn(player), before);
});

test('an army is mirrored, undone, and moved to an empty square', async () => {
  const player = await openEditor('generals');
  const first = await armyOn(player);
  const across = ([file, row]) => 'ihgfedcba'['abcdefghi'.indexOf(file)] + row;
  await player.press('Mirror');
  const image = Object.entries(first).map(([square, rank]) => [across(square), rank]);
  assert.deepEqual(await armyOn(player), Object.fromEntries(image));
  await player.press('Undo');
  assert.deepEqual(await armyOn(player), first);

  const home = [...'abcdefghi'].flatMap((file) => [1, 2, 3].map((row) => file + row));
  const gap = home.find((square) => !first[square]);
  await player.tap(squareOf(first, 'Flag'), gap);
  await player.seesOn(gap, 'Flag');
  await player.seesOn(squareOf(first, 'Flag'), 'Empty');
});

test('pieces come from the reserve, and the Flag cannot go there', async () => {
  const player = await openEditor('ultimate');
  const first = await armyOn(player);
  const reserve = player.page.getByRole('group', { name: 'In reserve' }).getByRole('button');
  assert.equal(await reserve.count(), 7);

  await reserve.first().click();
  await player.tap(squareOf(first, 'Flag'));
  await player.sees('Flag must start on the board.');

  const rank = await reserve.first().getByRole('img').getAttribute('aria-label');
  const square = Object.keys(first).find((each) => ![rank, 'Flag'].includes(first[each]));
  await reserve.first().dragTo(player.square(square));
  await player.seesOn(square, rank);
  await reserve.getByRole('img', { name: first[square] }).first().waitFor();
});

test('a saved army is played from the other side, and can be deleted', async () => {
  const player = await openEditor('stratego');
  const saved = await armyOn(player);
  await player.page.getByLabel('Name this setup').fill('<b>Left hook');
  await player.press('Save');

  const table = await site.table('stratego', ['random', 'me']);
  await player.sitAt(table);
  await player.press('<b>Left hook');
  await player.press('Delete “<b>Left hook”');
  await player.press('Delete');
  await player.button('<b>Left hook').waitFor({ state: 'detached' });
  await player.ready();

  const { view } = await table.until((snapshot) => snapshot.view.state.phase !== 'setup');
  const { squares, ranks } = table.rules;
  const mine = view.pieces.filter(({ side }) => side === 1);
  assert.equal(mine.length, 40);
  for (const { start, rank } of mine) {
    const turned = squares[squares.length - 1 - start].name;
    assert.ok(saved[turned].startsWith(ranks[rank].title), turned);
  }
});

test('a setup goes out and comes back as a .jql file, and bad text is explained', async () => {
  const player = await openEditor('luzhanqi');
  await paste(player, LUZHANQI.replace('96', '99'));
  await player.page
    .getByRole('alert')
    .getByText(/commander/i)
    .waitFor();
  await player.page.locator('textarea').fill(LUZHANQI);
  await player.press('Use this text');

  await player.press('Copy, paste or open a setup');
  const { bytes } = await download(player, 'Save as .jql');
  assert.equal(bytes.length, 50);

  const other = await openEditor('luzhanqi-4');
  await other.press('Copy, paste or open a setup');
  await other.page.locator('dialog input[type=file]').setInputFiles(fileOf('mine.jql', bytes));
  await other.page.locator('dialog').waitFor({ state: 'detached' });
  assert.deepEqual(Object.values(await armyOn(other)), Object.values(await armyOn(player)));
});
