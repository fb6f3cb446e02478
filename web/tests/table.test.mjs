// What one player sees and does at a table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './support/harness.mjs';

const site = useSite();

/** Seats a player as the first side. `play` takes both sides' words, in turn. */
async function sitting(game, armies, settings) {
  const tables = await site.begin(game, armies, settings);
  const [first] = tables;
  const player = await site.player();
  await player.sitAt(first);

  async function play(words) {
    for (const word of words.split(' ')) {
      await tables[(await first.snapshot()).view.state.to_move].play(word);
    }
    await player.seesPly((await first.snapshot()).view.state.ply);
  }

  await player.seesPly(0);
  return { player, play, table: first };
}

const FACING = [
  { a4: 'marshal', b4: 'bomb', e4: 'captain' },
  { a7: 'general', j7: 'major', i7: 'captain' },
];

test('a refused move names its rule, and changes nothing', async () => {
  const { player, play, table } = await sitting('stratego', FACING);
  await play('a4-a5 j7-j6 a5-a4 i7-i6 a4-a5 j6-j5');
  await player.tap('a5', 'a4');
  assert.match(await player.page.getByRole('alert').innerText(), /two-squares rule/i);
  await player.drag('b4', 'b5');
  await player.sees(/never moves/);
  await player.seesOn('b4', 'Bomb');
  assert.equal((await table.snapshot()).view.state.ply, 6);
});

test('the draw limit is seen to approach, and a fight puts it off', async () => {
  const { player, play } = await sitting('stratego', FACING, { quiet_limit: '6' });
  await play('a4-a5 a7-a6');
  assert.equal(await player.page.locator('.limit').count(), 0);
  await play('e4-e5 j7-j6');
  await player.sees('The game ends after 2 more moves without a fight.');
  await play('a5-a6');
  assert.equal(await player.page.locator('.limit').count(), 0);
});

test('memory mode hides what has moved and what was seen', async () => {
  const { player, play } = await sitting('stratego', [{ a4: 'scout', e4: 'captain' }, FACING[1]]);
  await play('a4-a7 j7-j6 e4-e5 i7-i6');
  await player.seesOn('a7', 'General');
  await player.seesOn('j6', 'moved');

  await player.press('Settings');
  await player.page.getByRole('switch', { name: 'Memory mode' }).check();
  await player.press('Close');
  await player.seesUnknownOn('a7');
  const tooltips = ['a7', 'j6', 'e10'].map((name) => player.square(name).getAttribute('title'));
  assert.equal(new Set(await Promise.all(tooltips)).size, 1);
  assert.doesNotMatch(await player.page.locator('.table-side').innerText(), /General/);
  assert.equal(await player.page.locator('.ply-ranks').count(), 0);
});

test('the page is the same whichever ranks the unknown pieces have', async () => {
  const own = { a4: 'captain' };
  const pages = [];
  for (const facing of ['spy', 'marshal', 'bomb']) {
    const { player, play } = await sitting('stratego', [own, { a7: facing, j7: 'major' }]);
    await play('a4-a5 j7-j6 a5-a6 j6-j5');
    await player.tap('a6');
    await player.page.locator('[data-square=a7].target').waitFor();
    pages.push(
      await player.page.evaluate(() =>
        [...document.querySelectorAll('.piece-art.side-blue, [aria-label*=Blue], .target')]
          .map((element) => element.outerHTML)
          .sort(),
      ),
    );
  }
  assert.ok(pages[0].length > 80);
  assert.deepEqual(pages[1], pages[0]);
  assert.deepEqual(pages[2], pages[0]);
});

const ARBITER = [
  { e3: 'colonel', a3: 'major' },
  { e6: 'spy', a6: 'private' },
];
const TWO_FIGHTS = 'a3-a4 a6-a5 a4-a5 e6-e5 e3-e4 e5-e4';

test('where fights name no rank, the page says what a piece could be', async () => {
  const { player, play } = await sitting('generals', ARBITER);
  await play(TWO_FIGHTS);
  await player.sees(/One-star General or higher, or (a )?Spy/);
  await player.press('Black has lost 1 piece');
  assert.match(await player.page.locator('.heap-list').innerText(), /Captain or lower/);
});

test('a table with the aids off shows none of that', async () => {
  const { player, play } = await sitting('generals', ARBITER, { aids: 'off' });
  await play(TWO_FIGHTS);
  await player.seesUnknownOn('e4');
  await player.press('Black has lost 1 piece');
  assert.doesNotMatch(await player.page.content(), /or higher|or lower/);
});

test('a Spotter names a rank after a step, and without one', async () => {
  const armies = [{ a3: 'spotter' }, { a6: 'bomb', j6: 'major' }];
  const { player, play } = await sitting('scifi', armies);
  await play('a3-a4 j6-j5');
  await player.tap('a4', 'a5');
  await player.press('Flag');
  await player.sees(/named Flag on a6, and was wrong/);
  await play('j5-j4');
  await player.tap('a5');
  await player.press('Spot without moving');
  await player.press('Bomb');
  await player.sees(/rightly named Bomb on a6/);
  await player.seesOn('a6', 'empty');
});

test('a piece that reaches the back row rescues a lost one', async () => {
  const armies = [
    { a1: 'captain', b1: 'major', c1: 'lieutenant' },
    { a4: 'lieutenant', b4: 'major', c4: 'captain' },
  ];
  const { player, play } = await sitting('tiny', armies, { rescue: 'on' });
  await play('c1-c2 c4-c3 a1-a2 c3-c2 a2-a3 b4-b3');
  await player.tap('a3', 'a4');
  await player.press('Lieutenant');
  await player.sees('Tap a marked square');
  await player.tap('a1');
  await player.seesOn('a1', 'Lieutenant');
  await player.seesPly(7);
});

test('a piece is brought on from the reserve', async () => {
  const table = await site.table('ultimate', ['me', 'me', 'me', 'me']);
  for (const seat of table.rules.seats.keys()) await table.setUp(seat);
  for (let turn = 0; turn < 4; turn++) {
    const { choices } = await table.snapshot(turn);
    await table.play(choices.find(({ kind }) => kind === 'move').word);
  }
  const { rank, to } = (await table.snapshot(0)).choices.find(({ kind }) => kind === 'deploy');
  const player = await site.player();
  await player.sitAt(table);
  await player.press('I am South: show my pieces');
  await player.press('Bring on a reserve');
  await player.press(table.rules.ranks[rank].title);
  await player.tap(table.rules.squares[to].name);
  await table.until(({ view }) => view.state.ply === 5);
  const { view } = await table.snapshot(0);
  assert.equal(view.pieces.find(({ square }) => square === to).rank, rank);
});

test('a fight stays in view, although the next move has been played', async () => {
  const [first, second] = await site.begin('stratego', [{ a4: 'scout' }, FACING[1]]);
  const player = await site.player({ atLeisure: true });
  await player.page.clock.install();
  await player.sitAt(first);
  await player.seesPly(0);
  await player.page.clock.pauseAt(Date.now() + 3_600_000);
  await player.tap('a4');
  await player.tap('a7');
  await first.until(({ view }) => view.state.ply === 1);
  await second.play('j7-j6');

  await player.seesPly(1);
  await player.page.clock.runFor(1000);
  await player.seesOn('a4', 'Scout');
  await player.seesOn('a7', 'General');
  await player.page.clock.resume();
  await player.seesPly(2);
});

test('on a phone, the board is in view after a Ready that was far down the page', async () => {
  const player = await site.player({ phone: true });
  await player.sitAt(await site.table('luzhanqi-4', ['me', 'random', 'random', 'random']));
  await player.button('Ready').waitFor();
  await player.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  assert.ok((await player.page.evaluate(() => scrollY)) > 0);
  await player.ready();
  await player.page.locator('.status.active').waitFor();
  assert.equal(await player.page.evaluate(() => scrollY), 0);
});
