// The guided first games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catalogueOf } from './support/catalogue.mjs';
import { ONLY_IN_FULL, useSite } from './support/harness.mjs';
import { importSource } from './support/source.mjs';

const site = useSite();
const { LESSONS } = await importSource("export * from './guide/lessons'");
const english = await catalogueOf('en');

/** What the coach's words take for granted. */
const CLAIMS = {
  stratego: [
    'Red Major (7) took Blue Captain (6)',
    'Red Scout (2) attacked Blue Bomb on b7 and fell',
    'Blue Marshal (10) took Red Colonel (8)',
    'took Blue Marshal (10)',
    'Red Miner (3) took Blue Bomb',
    'You won. Blue lost the Flag.',
  ],
  generals: [
    'White Colonel took Black’s piece',
    'Black Spy took White Five-star General',
    'White Private took Black Spy',
    'You won. White’s Flag reached the far side.',
  ],
  luzhanqi: [
    'Red Division Leader (7) took Black’s piece',
    'Black’s piece: Commander or Corps Leader',
    'Everyone now sees Black Flag on b12',
    'Red Engineer (1) took Black Landmine on a11',
    'You won. Black lost the Flag.',
  ],
};

for (const [game, { steps }] of LESSONS) {
  test(`the lesson of ${game} is played to a win by keyboard, and says what happens`, async () => {
    const typist = await site.typist();
    await typist.visit(`/learn/${game}`);
    for (const { topic, move } of steps) {
      const [from, to] = move.split('-');
      await typist.hears(english[`guide.${game}.${topic}`]);
      await typist.hears(`Move ${from} to ${to}.`);
      await typist.tap(from, to);
    }
    await typist.hears(english[`guide.${game}.end`]);
    const heard = (await typist.heard()).join('\n');
    for (const claim of CLAIMS[game]) assert.ok(heard.includes(claim), `${claim}\n---\n${heard}`);
    assert.equal(await typist.page.evaluate(() => localStorage.getItem('redoubt.tables')), null);
  });
}

test('a lesson turns back another legal move, and names the rule against an illegal one', async () => {
  const player = await site.player({ phone: true });
  await player.visit('/');
  const card = player.page.getByRole('region', { name: 'Stratego', exact: true });
  await card.getByRole('link', { name: 'Learn by playing' }).click();
  await player.sees('Move f4 to f5.');
  await player.tap('a4', 'a5');
  await player.sees('for now follow the arrow: f4 to f5.');
  await player.tap('d4', 'd5');
  await player.sees('No piece can enter that square.');
  await player.tap('f4', 'f5');
  await player.sees('Step 2 of 9');
});

test(
  'the Legends coach follows a real skirmish, which a reload does not lose',
  ONLY_IN_FULL,
  async () => {
    const player = await site.player();
    const { page } = player;
    await player.visit('/learn/legends');
    await player.sees('Step 1 of 6');
    await player.ready();
    await player.sees('Step 2 of 6');
    await player.press('Keep this layout');
    await player.sees('Step 3 of 6');
    await page.reload();

    const suggestion = page.locator('.tutor-task').filter({ hasText: /^Try / });
    const [, from, to] = /^Try (\w+) to (\w+),/.exec(await suggestion.innerText());
    await player.tap(from, to);
    const plainStep = page.locator(`[data-word="${from}-${to}"]`);
    const movedOn = page.getByText(/Step [45] of 6/);
    // A piece with a second way to that square is asked which.
    await plainStep.or(movedOn).first().waitFor();
    if (await plainStep.count()) await plainStep.click();
    await movedOn.waitFor();

    await player.press('Resign');
    await player.press('Resign');
    await player.press('Play a real game');
    await player.press('Start the game');
    assert.equal((await player.table()).rules.name, 'legends-skirmish');
  },
);
