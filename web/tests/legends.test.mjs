// Stratego Legends: cards, the army builder, and battles against the computer and between people.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL, ONLY_IN_FULL, useSite } from './support/harness.mjs';
import { answerInPage, handIn, playUntil, recklessChoice } from './support/legends.mjs';

const site = useSite();

const promptOf = ({ view }) => view.legends.prompt;

/** Plays battles through the API until one comes to such a question. */
async function battleAt(fits, { oneScreen = false, armies = ['G4', 'E6'] } = {}) {
  for (;;) {
    const good = await site.table('legends', ['me', oneScreen ? 'me' : 'open']);
    const tables = [good, oneScreen ? good : await good.join()];
    for (const seat of [0, 1]) await handIn(tables[seat], seat, armies[seat]);
    const snapshot = await playUntil(tables, fits);
    if (snapshot) return { tables, snapshot };
  }
}

/** An attacker with no ability is asked first, and the defender has a piece beside the fight too. */
function opensWindow({ view, viewer, events }, { rules }) {
  const { prompt, fight } = view.legends;
  const justAttacked = events.some(({ kind, ply }) => kind === 'move' && ply === view.state.ply);
  if (prompt.kind !== 'window' || !prompt.only_pass || !justAttacked) return false;
  const gap = (square, axis) =>
    Math.abs(rules.squares[square][axis] - rules.squares[fight.to][axis]);
  const beside = ({ square }) =>
    square !== null && Math.max(gap(square, 'x'), gap(square, 'y')) === 1;
  const helped = view.pieces.some((piece) => piece.seat !== viewer && beside(piece));
  return view.legends.mover === viewer && helped;
}

test('each of the 204 cards has a sentence for every power', async () => {
  const reader = await site.player();
  const { page } = reader;
  await reader.visit('/rules/legends');
  await reader.press('Browse all 204 cards');
  const { legends, ranks } = await site.server.call('/rules', { body: { game: 'legends' } });
  const cards = new Map(
    await page
      .locator('.card-list .piece-card')
      .evaluateAll((all) =>
        all.map((card) => [
          card.ariaLabel,
          [...card.querySelectorAll('.power')].map((power) => power.lastChild.textContent),
        ]),
      ),
  );
  assert.equal(cards.size, 204);
  for (const [rank, { title }] of ranks.entries()) {
    assert.equal(cards.get(title).length, legends.cards[rank].powers.length, title);
    for (const text of cards.get(title)) {
      assert.match(text, /^[A-Z+−].* .*\.\)?$/, title);
      assert.doesNotMatch(text, /[{}]|undefined| {2}| [.,;]/, title);
    }
  }
  assert.deepEqual(cards.get('Sinakus')[0], '+1 strength on a marsh square.');
  assert.deepEqual(cards.get('Noble Cleric'), [
    'After it wins an attack, you may sacrifice this piece, then bring another piece from your graveyard to this piece’s square.',
  ]);
  assert.deepEqual(cards.get('Queen Kiova'), [
    'Move 1 to 3 other friendly Insectoids to empty squares next to this piece.',
  ]);
});

test(
  'a phone builds an army and plays a skirmish to its end against the computer',
  ONLY_IN_FULL,
  async () => {
    const player = await site.player({ phone: true });
    const { page } = player;
    await player.openForm('Stratego Legends', 'Computer');
    await page.getByLabel('Variant').selectOption('legends-skirmish');
    await player.choose('Good');
    await player.choose('1');
    await page.getByText('Rule options').click();
    await page.locator('[name=turn_limit]').fill(FULL ? '300' : '30');
    await player.press('Start the game');

    await player.press('Clear');
    await page.getByLabel('Race', { exact: true }).selectOption('elf');
    await page.getByLabel('Power', { exact: true }).selectOption('strike');
    await player.sees('2 pieces');
    await player.press('Add Frodnaj Archer');
    await player.press('Add Relfreod Archer');
    await player.sees('2 pieces have Strike or Vision, and only 1 may.');
    await player.sees('Still needed: one 10, one 9');
    assert.equal(await player.button('Ready').isEnabled(), false);
    await player.press('Fill the rest');
    await player.sees('Left out, to make the army legal: Relfreod Archer.');
    await player.ready();

    const table = await player.table();
    const isMine = (snapshot) => snapshot.choices.length > 0 && !promptOf(snapshot).only_pass;
    let snapshot = await table.until(isMine);
    const archer = table.rules.ranks.findIndex(({ title }) => title === 'Frodnaj Archer');
    assert.ok(snapshot.view.pieces.some(({ rank }) => rank === archer));

    // Nothing here answers a question that has only a pass: the page must.
    while (snapshot.view.state.phase !== 'over') {
      const { serial } = snapshot;
      await answerInPage(player, table, snapshot, recklessChoice(table, snapshot));
      snapshot = await table.until(
        (next) => next.view.state.phase === 'over' || (next.serial > serial && isMine(next)),
      );
    }
    const { verdict, reason } = await player.result();
    assert.equal(verdict, snapshot.view.state.winners.includes(0) ? 'You won' : 'You lost');
    assert.match(reason, /Command piece|limit of turns|no legal move|tie-break/);
    const dead = snapshot.view.pieces.filter(({ place }) => place === 'captured');
    await player.until(
      (count) => document.querySelectorAll('.player .token-button').length === count,
      dead.length,
    );
  },
);

test('saved armies and the collection outlast a reload', async () => {
  const player = await site.player();
  const { page } = player;
  await player.visit('/setup/legends');
  await player.press('G2');
  await player.press('Save or load');
  await page.getByLabel('Name this army').fill('<b>Dragons</b>');
  await player.press('Save');
  await player.press('Close');
  await player.press('Edit my collection');
  await page.getByRole('checkbox', { name: 'G1' }).check();
  await player.sees('Pieces: 30 · Tiles: 0');

  await page.reload();
  await player.press('Save or load');
  await player.press('<b>Dragons</b>');
  await page.getByRole('button', { name: 'G2', pressed: true }).waitFor();
  await page.getByLabel('Build from my collection').check();
  await player.sees('Uaivad is not in your collection.');
  await player.press('Fill the rest');
  await page.getByRole('button', { name: 'G1', pressed: true }).waitFor();
});

test('two browsers are asked in turn, and then both see the sums', async () => {
  const { tables, snapshot } = await battleAt(opensWindow);
  const [attacker, defender] = [await site.player(), await site.player({ phone: true })];
  const seat = snapshot.viewer;
  await attacker.sitAt(tables[seat]);
  await defender.sitAt(tables[1 - seat]);
  await attacker.sees('You have no ability for this fight');
  await defender.sees(/(Good|Evil) to decide/);
  assert.equal(await defender.page.locator('[data-prompt]').count(), 0);

  const sums = snapshot.view.legends.fight.sums.map((parts) =>
    parts.reduce((total, { amount }) => total + amount, 0),
  );
  for (const { page } of [attacker, defender]) {
    const shown = await page.locator('.duellist-sum').allInnerTexts();
    assert.deepEqual(
      shown.map((text) => Number(text.split('= ').pop() || 0)),
      sums,
    );
  }

  await attacker.press('Always ask me');
  await attacker.choose(/Pass after a pause/);
  await defender.sees('Your decision');
  await defender.press('Always ask me');
  await defender.choose(/^Always pass/);
  const { ply } = snapshot.view.state;
  await tables[seat].until(({ view }) => view.state.ply >= ply + 2);
  for (const { page } of [attacker, defender]) {
    await page
      .locator(`.chronicle :is(.line-fight, .line-strike)[data-ply="${ply + 2}"]`)
      .waitFor();
  }
});

test(
  'on one screen the cover falls in mid-turn, unless a standing order answers',
  ONLY_IN_FULL,
  async () => {
    for (const standingOrder of [false, true]) {
      const { tables, snapshot } = await battleAt(opensWindow, { oneScreen: true });
      const [attacker, defender] = snapshot.viewer === 0 ? ['Good', 'Evil'] : ['Evil', 'Good'];
      const player = await site.player();
      if (standingOrder) await player.store('legends-passing', { [1 - snapshot.viewer]: 'always' });
      await player.sitAt(tables[0]);
      await player.press(`I am ${attacker}: show my pieces`);
      await player.press('Pass');
      if (!standingOrder) {
        await player.page.locator('.cover').getByText(`${defender} to decide`).waitFor();
        assert.equal(await player.page.locator('.shield, .piece-card, .chronicle').count(), 0);
        await player.press(`I am ${defender}: show my pieces`);
        await player.press('Pass');
      }
      await tables[0].until(({ view }) => view.state.ply >= snapshot.view.state.ply + 2);
    }
  },
);
