// Whole games with no pointer, followed by what a screen reader is told.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL, ONLY_IN_FULL, useSite } from './support/harness.mjs';
import { answerInPage, recklessChoice } from './support/legends.mjs';

const site = useSite();

/** A limit ends these games. In guide.test.mjs, each army family is played to a win by keys. */
const PLY_LIMIT = '30';
const TURN_LIMIT = FULL ? '30' : '4';

async function seated(game, opponent, settings) {
  const typist = await site.typist();
  const table = await site.table(game, ['me', opponent], settings);
  await typist.sitAt(table);
  return [typist, table];
}

function untilAsked(table) {
  return table.until(({ view, choices }) => view.state.phase === 'over' || choices.length > 0);
}

async function assertHearsResult(typist) {
  const { verdict, reason } = await typist.result();
  await typist.hears(`${verdict}. ${reason}`);
  assert.notEqual(await typist.focused(), null);
}

test('from the home page to a fight: the focus leads, and every step is told', async () => {
  const typist = await site.typist();
  await typist.visit('/');
  const card = typist.page.getByRole('region', { name: 'Stratego', exact: true });
  await typist.click(card.getByRole('button', { name: 'Friend by link' }));
  await typist.tabTo(typist.page.getByRole('radio', { name: 'Draw lots' }));
  while (!(await typist.page.getByRole('radio', { name: 'Red' }).isChecked())) {
    await typist.type('ArrowRight');
  }
  await typist.press('Start and invite');
  const red = await typist.table();
  const blue = await red.join();
  await typist.page.locator('[data-square]:focus').waitFor();

  await typist.tap('a4', 'b3');
  await typist.hears('is now on b3.');
  await Promise.all([red.setUp(0, { a4: 'major' }), blue.setUp(1, { a7: 'captain' })]);
  await typist.hears('Your turn.');
  await typist.goTo('j5');
  await typist.type('n');
  assert.match(await typist.focused(), /^a4\. Red Major \(7\)\. Can move$/);

  await typist.type('Enter');
  await typist.hears('Picked up: Red Major (7). It can go to a5.');
  await typist.type('n', 'Enter');
  await typist.hears('Red Major (7) moved from a4 to a5. Blue to move.');
  await blue.play('a7-a6');
  await typist.hears('Blue’s piece moved from a7 to a6. Your turn.');
  await typist.type('l');
  assert.match(await typist.focused(), /^a6\. Blue piece\. Has moved\..*Last move$/);
  await typist.type('Shift+E');
  assert.match(await typist.focused(), /^j7\. Blue piece/);

  await typist.type('g');
  await typist.press('Bomb');
  await typist.seesOn('j7', 'Your guess: Bomb');
  assert.match(await typist.focused(), /^j7/);
  await typist.tap('a5', 'a6');
  const fight = 'Attack from a5. Red Major (7) took Blue Captain (6) on a6. Blue to move.';
  await typist.hears(fight);
  await typist.type('r');
  assert.deepEqual((await typist.heard()).slice(-1), [fight]);
  assert.equal((await typist.heard()).filter((line) => line === fight).length, 2);

  await blue.command(1, { type: 'offer-draw' });
  await typist.hears('Blue offers a draw.');
  await typist.press('Accept');
  await assertHearsResult(typist);
});

for (const game of ['stratego', 'generals', 'luzhanqi']) {
  test(`a game of ${game}, from the setup to the result`, ONLY_IN_FULL, async () => {
    const [typist, table] = await seated(game, 'random', { ply_limit: PLY_LIMIT });
    await typist.ready();
    while ((await untilAsked(table)).view.state.phase !== 'over') await typist.playBoldly(table, 0);
    await assertHearsResult(typist);

    const { ply } = (await table.snapshot()).view.state;
    const told = (await typist.heard()).filter((line) => /moved from|Attack from/.test(line));
    assert.ok(told.length >= ply, `${told.length} announcements for ${ply} moves`);
  });
}

test('a Legends skirmish, from the army to the result', ONLY_IN_FULL, async () => {
  const [typist, table] = await seated('legends-skirmish', 'random', { turn_limit: TURN_LIMIT });
  await typist.ready();
  await typist.hears('You may swap up to 2 pairs of pieces');
  for (let asked; (asked = await untilAsked(table)).view.state.phase !== 'over';) {
    // Against a bot the page answers a question that has only a pass.
    if (!asked.view.legends.prompt.only_pass) {
      await answerInPage(typist, table, asked, recklessChoice(table, asked));
    }
    await table.until(({ serial, view }) => serial !== asked.serial || view.state.phase === 'over');
  }
  await assertHearsResult(typist);
  assert.match((await typist.heard()).join('\n'), /from [a-d]\d (to|attacks)/);
});

test('on one screen the cover takes the focus, and nothing that was said stays behind it', async () => {
  const typist = await site.typist();
  const table = await site.table('generals', ['me', 'me']);
  await Promise.all([table.setUp(0, { a3: 'spy' }), table.setUp(1)]);
  await typist.sitAt(table);
  await typist.press('I am White: show my pieces');
  await typist.tap('a3', 'a4');
  await typist.hears('White Spy moved from a3 to a4.');

  await typist.button('I am Black: show my pieces').and(typist.page.locator(':focus')).waitFor();
  assert.doesNotMatch(await typist.page.locator('body').textContent(), /Spy/);
  await typist.type('Enter');
  await typist.hears('White’s piece moved from a3 to a4. Black to move.');
  const before = (await typist.heard()).length;
  await typist.type('r');
  const repeated = (await typist.heard()).slice(before);
  assert.deepEqual(repeated, ['White’s piece moved from a3 to a4. Black to move.']);
});
