// Every kind of Legends decision can be made by tapping. Battles are played through the API, and
// whenever one offers a kind that has not been tried, the page is opened to make it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathOf } from './support/files.mjs';
import { FULL, useSite } from './support/harness.mjs';
import { answerInPage, handIn, isOffered, playUntil, recklessChoice } from './support/legends.mjs';

const site = useSite({ args: ['--games', pathOf('legends-games')] });

/** "<prompt or effect>/<choice>" */
const USUAL = `exchange/swap turn/grant turn/move-again turn/teleport put/put window/sac
  tribute/pick`;
const RARE = `circle/terrain empty/empty turn/charge turn/slash turn/diag turn/quick turn/fly
  turn/hop turn/switch turn/vision turn/act turn/once turn/sac turn/hex turn/feed window/boost
  window/hex window/feed guard/guard berserk/move scan/accept end/again show/pick kill/pick
  defect/pick take/pick mix/pick exile/put regrow/raise survey/terrain put/pass turn/boost
  turn/strike guess/guess raise/raise may/accept`;

const GOOD_ARMIES = [
  '36 3 39 39 6 78 76 76 12 12 12 14 84 84 52 52 19 88 22 20 24 57 59 60 31 31 66 65 63 68',
  '1 37 39 74 7 10 78 76 80 47 11 48 84 82 52 52 85 89 88 22 24 25 57 60 31 63 66 28 29 102',
];
const EVIL_ARMIES = [
  '137 140 107 176 176 180 180 110 182 182 114 118 118 117 189 153 189 192 192 192 127 159 161 163 168 168 164 165 134 169',
  '172 140 107 176 108 180 111 110 182 182 181 118 118 117 189 153 187 192 192 158 127 127 159 163 168 168 164 165 199 170',
];
const CASTLE_BATTLE = { battle: 'castle', attacker: 'evil', circle: 'forest' };

function kindOf({ view }, choice) {
  const { effect, kind } = view.legends.prompt;
  return `${effect?.word ?? kind}/${choice.kind}`;
}

/** Sends the guesser into battle first, or it would seldom get there. */
function eagerChoice(table, snapshot) {
  const { pieces } = snapshot.view;
  const guesses = ({ rank }) => table.rules.legends.cards[rank]?.powers[0].word === 'guess';
  const attack = snapshot.choices.find(
    ({ kind, from, to }) =>
      kind === 'move' &&
      pieces.some(({ square }) => square === to) &&
      pieces.some((piece) => piece.square === from && guesses(piece)),
  );
  const rare = Math.random() < 0.15 ? snapshot.choices.filter(({ kind }) => kind === 'act') : [];
  return attack ?? rare[Math.floor(Math.random() * rare.length)] ?? recklessChoice(table, snapshot);
}

async function openBattle(round, settings) {
  const good = await site.table('drill', ['me', 'open'], settings);
  const tables = [good, await good.join()];
  const evil = EVIL_ARMIES[(round >> 1) % 2].split(' ');
  await handIn(tables[0], 0, GOOD_ARMIES[round % 2]);
  await handIn(tables[1], 1, (settings.battle ? evil.slice(0, -1) : evil).join(' '));
  return tables;
}

test('every kind of decision can be made by tapping', { timeout: 900_000 }, async () => {
  const wanted = new Set((FULL ? `${USUAL} ${RARE}` : USUAL).split(/\s+/));
  const player = await site.player({ phone: true });
  const sent = [];
  player.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).command?.word)),
  );
  const untried = (snapshot) =>
    snapshot.choices.findLast(
      (choice) => wanted.has(kindOf(snapshot, choice)) && isOffered(snapshot, choice),
    );

  for (let round = 0; wanted.size > 0; round++) {
    const special = wanted.has('circle/terrain') ? CASTLE_BATTLE : {};
    const tables = await openBattle(round, { turn_limit: '80', ...special });
    while (wanted.size > 0) {
      const snapshot = await playUntil(tables, untried, eagerChoice);
      if (!snapshot) break;
      const [table, choice] = [tables[snapshot.viewer], untried(snapshot)];
      await player.sitAt(table);
      const question = await player.page.locator('[data-prompt]').innerText();
      assert.doesNotMatch(question, /[{}]|undefined|^Choose$/m);
      sent.length = 0;
      await answerInPage(player, table, snapshot, choice);
      await table.until(({ serial }) => serial > snapshot.serial);
      await player.page
        .locator(`.table:not([data-shown-ply="${snapshot.view.state.ply}"])`)
        .waitFor();
      assert.deepEqual(sent.filter(Boolean), [choice.word]);
      assert.doesNotMatch(await player.page.locator('.chronicle').innerText(), /[{}]|undefined/);
      wanted.delete(kindOf(snapshot, choice));
      await player.visit('/favicon.svg');
    }
  }
});
