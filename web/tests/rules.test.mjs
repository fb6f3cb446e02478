// The rules pages, which are written from each game's data.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathOf } from './support/files.mjs';
import { FULL, useSite } from './support/harness.mjs';

const site = useSite({ args: ['--games', pathOf('limited-moves')] });

async function textOf({ page }) {
  await page.getByRole('heading', { name: 'Fighting' }).waitFor();
  return page.locator('article.rules').innerText();
}

async function rulesOf(player, game) {
  await player.visit(`/rules/${game}`);
  return textOf(player);
}

/** What a game's page must say, and what it must not. */
const FACTS = {
  stratego: [
    [
      /Attacking, it beats the Marshal/,
      /loses to the Miner; it beats any other/,
      /only 3 turns running/,
    ],
    [/Rescue/, /far row/, /railway/],
  ],
  lightning: [
    [/the attacker wins/, /loses to the Scout/, /Two steps/, /Rescue/],
    [/loses to the Miner/],
  ],
  ultimate: [
    [/South and North play against West and East/, /7 more wait/, /next to your partner/],
    [],
  ],
  generals: [
    [/loses to the Private/, /far row/, /neither rank is named/, /6 squares/],
    [/Two-squares/],
  ],
  luzhanqi: [
    [/Flag must start in a headquarters/, /headquarters \(the stars\) never moves/, /Two sets/],
    [/It cannot be taken while/],
  ],
  'land-battle': [
    [/It cannot be taken while/, /loses to the Platoon Leader/],
    [/\) never moves again/],
  ],
  'luzhanqi-open': [[/every rank is in view/], [/Your own guess/]],
  'luzhanqi-reveal': [[/laid face down/, /cannot be attacked/], [/secretly/]],
  'land-battle-reconceal': [[/not even your own/], [/laid face down/]],
  'sea-land-air': [
    [/our reconstruction/, /shoots down/, /on an airfield/, /Up to 3 steps/],
    [/Two sets/],
  ],
  far: [
    [
      /Up to 2 squares in a straight line, over empty ones. This move cannot attack/,
      /Flies up to 3 squares .* This move must be an attack/,
      /exactly 2 squares away/,
    ],
    [/Any distance/],
  ],
};

test('each game has a whole page that fits a phone and tells its own rules', async () => {
  const player = await site.player({ phone: true });
  const { games } = await site.server.call('/games');
  const names = games.filter(({ engine }) => engine === 'army').map(({ name }) => name);
  assert.deepEqual(
    Object.keys(FACTS).filter((name) => !names.includes(name)),
    [],
  );

  for (const name of FULL ? names : Object.keys(FACTS)) {
    const text = await rulesOf(player, name);
    assert.doesNotMatch(text, /[{}]|undefined|NaN/, name);
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360, name);
    const [said = [], unsaid = []] = FACTS[name] ?? [];
    for (const fact of said) assert.match(text, fact, name);
    for (const fact of unsaid) assert.doesNotMatch(text, fact, name);
  }
});

test('at a table the rules follow the options in force', async () => {
  const player = await site.player();
  const settings = { aggressor: 'on', two_squares: '5', silent_defence: 'on' };
  await player.sitAt(await site.table('stratego', ['me', 'random'], settings));
  await player.press('Rules');
  const text = await textOf(player);
  assert.match(text, /Between equal ranks, the attacker wins/);
  assert.match(text, /only 5 turns running/);
  assert.match(text, /defender stays unnamed/);
});

test('pieces are numbered and lettered as the reader likes', async () => {
  const player = await site.player();
  const printed = () => player.page.locator('.rules-ladder svg').allTextContents();
  await rulesOf(player, 'stratego');
  assert.equal((await printed()).join(' '), '10 9 8 7 6 5 4 3 2 1');

  await player.store('preferences', { numbering: '1-high', pieceNames: 'traditional' });
  await rulesOf(player, 'stratego');
  assert.equal((await printed()).join(' '), '1 2 3 4 5 6 7 8 9 S');
  await rulesOf(player, 'luzhanqi');
  assert.deepEqual((await printed()).slice(0, 3), ['司令', '軍長', '師長']);
});
