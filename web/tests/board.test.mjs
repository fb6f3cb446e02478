// The board itself: what it hides, and the ways of working it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './support/harness.mjs';

const site = useSite();

/** A player in the first seat of a game that has just begun, and the other seats' tables. */
async function begin(game, armies, options) {
  const tables = await site.begin(game, armies);
  const player = await site.player(options);
  await player.sitAt(tables[0]);
  await player.page.locator('.board-square.movable').first().waitFor();
  return { player, tables };
}

test('unknown pieces are alike in markup, tooltip and label', async () => {
  const { player } = await begin('stratego', [{}, {}]);
  const art = await player.page
    .locator('.board-piece .side-blue')
    .evaluateAll((pieces) => pieces.map((piece) => piece.outerHTML));
  const words = await player
    .unknownPieces()
    .evaluateAll((cells) => cells.map((cell) => cell.title + cell.ariaLabel.replace(/^\w+/, '')));
  assert.deepEqual([art.length, words.length], [40, 40]);
  assert.deepEqual([new Set(art).size, new Set(words).size], [1, 1]);
});

test('a fight that names no rank is put into words', async () => {
  const armies = [{ a3: 'lieutenant-colonel' }, { a6: 'colonel' }];
  const { player, tables } = await begin('generals', armies);
  await tables[0].play('a3-a4');
  await tables[1].play('a6-a5');
  await tables[0].play('a4-a5');
  await player.seesOn('a5', 'Colonel or higher, or Spy');
});

test('a large board zooms and pans on a phone, and a rail move follows its track', async () => {
  const armies = [{ k6: 'regiment-leader', g6: 'brigade-leader' }, {}, {}, {}];
  const { player, tables } = await begin('luzhanqi-4', armies, { phone: true, atLeisure: true });
  const boxOf = (name) => player.square(name).boundingBox();
  const small = await boxOf('i9');
  await player.press('Zoom in');
  const large = await boxOf('i9');
  assert.ok(large.width > 1.5 * small.width);

  const [x, y] = await player.centreOf('i7');
  await player.page.mouse.move(x, y);
  await player.page.mouse.down();
  await player.page.mouse.move(x - 40, y + 40, { steps: 2 });
  await player.page.mouse.up();
  assert.equal(Math.round(large.x - (await boxOf('i9')).x), 40);

  await player.page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      if (this.matches('.board-piece')) window.stops = frames.length;
      return animate.call(this, frames, options);
    };
  });
  await player.tap('k6', 'k9');
  await tables[0].until(({ view }) => view.state.ply === 1);
  const stops = await player.until(() => window.stops);
  assert.equal(stops, 3);
});

/** Puts fingers down at the first of each path's points, moves them to the second, and lifts them. */
async function swipe({ context, page }, ...paths) {
  const session = await context.newCDPSession(page);
  const fingers = (share) =>
    paths.map(([[x1, y1], [x2, y2]], id) => ({
      id,
      x: x1 + (x2 - x1) * share,
      y: y1 + (y2 - y1) * share,
    }));
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', fingers(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', fingers(share));
  await send('touchEnd', []);
}

test('fingers drag a piece and pinch the board', async () => {
  const { player } = await begin('ultimate', [{ e3: 'flag' }, {}, {}, {}], { phone: true });
  await swipe(player, [await player.centreOf('e3'), await player.centreOf('e4')]);
  await player.seesOn('e4', 'Flag');

  const [f8, g8, i8, j8] = await Promise.all(
    ['f8', 'g8', 'i8', 'j8'].map((name) => player.centreOf(name)),
  );
  const before = await player.square('h8').boundingBox();
  await swipe(player, [g8, f8], [i8, j8]);
  await player.until(
    (least) => document.querySelector('[data-square="h8"]').getBoundingClientRect().width > least,
    1.5 * before.width,
  );
});
