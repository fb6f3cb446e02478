// The page's arbiter against the engine's own random games. It needs the server, but no browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathOf } from './support/files.mjs';
import { FULL } from './support/full.mjs';
import { PROGRAM, Server } from './support/server.mjs';
import { importSource } from './support/source.mjs';

const RAID = pathOf('../../tests/c/arbiter/raid.ini');

const { Ledger } = await importSource("export * from './arbiter/ledger'");
const { newCodeSet, readCodeSet } = await importSource("export * from './arbiter/codes'");

let server;
before(async () => (server = await Server.start({ args: ['--max-new-tables', '5000'] })));
after(() => server.stop());

async function* randomGames(game, settings, count) {
  const folder = join(server.folder, `${game}${settings}`.replace(/\W/g, ''));
  const options = settings.split(' ').flatMap((setting) => ['--set', setting]);
  const match = ['match', game, 'random', 'random', '--games', count, '--save', folder];
  execFileSync(PROGRAM, [...match, '--setups', 'random', ...options], { stdio: 'pipe' });
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.redoubt'))) {
    const body = await readFile(join(folder, name));
    const reply = await fetch(`${server.url}/api/v1/replays`, { method: 'POST', body });
    const { table, token } = await reply.json();
    const ask = (path) => server.call(`/tables/${table}${path}`, { token });
    const [rules, start, end] = await Promise.all(['/rules', '?as=all&ply=0', '?as=all'].map(ask));
    yield { rules, pieces: start.view.pieces, events: end.events };
  }
}

function hasEnemyBeside({ rules, pieces }, { seat, to }) {
  const around = rules.links.flatMap(({ a, b }) => (a === to ? [b] : b === to ? [a] : []));
  return pieces.some(({ side, square }) => side !== seat && around.includes(square));
}

function movePieces({ pieces }, { kind, piece, other, to, detail }) {
  pieces[piece].square = kind === 'move' || detail === 'win' ? to : pieces[piece].square;
  if (['loss', 'both'].includes(detail)) pieces[piece].square = null;
  if (['win', 'both'].includes(detail)) pieces[other].square = null;
}

function reportMove(game, ledger, deed) {
  const farRow = deed.seat === 0 ? game.rules.height - 1 : 0;
  const report = { kind: 'move', side: deed.seat, rank: game.pieces[deed.piece].rank };
  if (ledger.hasRuns && game.rules.squares[deed.to].y === farRow) {
    const beside = ledger.asksBeside && hasEnemyBeside(game, deed);
    ledger.enter({ ...report, kind: 'arrival', beside });
  } else if (ledger.replying !== null) {
    ledger.enter(report);
  }
}

function referee(game, seen) {
  const { rules, pieces, events } = game;
  const ledger = new Ledger(rules);
  const end = events.find(({ kind }) => kind === 'end');
  const shown = new Set();
  let lastMoved;
  for (const deed of events.filter(({ kind }) => ['move', 'fight'].includes(kind))) {
    assert.equal(ledger.ending, null, 'the arbiter ended a game that went on');
    const awaited = ledger.replying !== null;
    movePieces(game, deed);
    if (deed.kind === 'move') {
      reportMove(game, ledger, deed);
    } else {
      const [side, rank, defender] = [deed.seat, pieces[deed.piece].rank, pieces[deed.other].rank];
      assert.equal(ledger.doubt(side, rank, true) ?? ledger.doubt(1 - side, defender, false), null);
      const atArrival = ledger.asksAtArrival && deed.other === lastMoved;
      const verdict = ledger.enter({ kind: 'fight', side, rank, defender, atArrival });
      assert.equal(verdict.outcome, deed.detail);

      const told = events.filter(({ kind, ply }) => kind === 'show' && ply === deed.ply);
      const said = verdict.guarded && !shown.has(1 - side) ? [1 - side] : verdict.shows;
      assert.deepEqual(
        said,
        told.map(({ value }) => value),
      );
      for (const each of said) shown.add(each);
      seen.add(verdict.guarded ? 'guarded' : verdict.shows.length ? 'shows' : verdict.outcome);
    }
    lastMoved = deed.piece;
    if (ledger.ending) seen.add(ledger.ending.reason + (awaited ? ' after the reply' : ''));
  }
  // Only the board shows that a piece is locked in or hemmed in, or that a limit has fallen.
  const lockedIn = end.detail === 'both-immobile' && ledger.ending?.reason === 'no-movable-piece';
  if (end.detail.startsWith('objective') || (ledger.ending && !lockedIn)) {
    assert.deepEqual(ledger.ending, { winner: end.seat ?? null, reason: end.detail });
  }
}

const LONG = 'quiet_limit=1000';
const LATE = 'objective-arrived after the reply';
for (const [game, settings, count, expected] of [
  ['generals', 'flag_run=adjacent', 40, ['objective-captured']],
  ['luzhanqi', LONG, 40, ['shows', 'objective-captured']],
  ['land-battle', `${LONG} flag_shown=on`, 40, ['shows', 'no-movable-piece']],
  ['luzhanqi', `${LONG} flag_taker=weakest hq_lock=off`, 80, ['guarded', 'no-movable-piece']],
  ['luzhanqi', `${LONG} flag_taker=engineer mine_survives=off`, 40, ['guarded']],
  ['sea-land-air', 'quiet_limit=200', 20, ['scouted']],
  [RAID, 'flag_run=arrive', 200, ['objective-arrived', 'guarded']],
  [RAID, 'flag_run=survive', 120, [LATE]],
  [RAID, 'flag_run=adjacent privates_run=on', 400, ['objective-arrived', LATE]],
]) {
  test(`the arbiter agrees with the engine: ${game.split('/').pop()} ${settings}`, async () => {
    const seen = new Set();
    for await (const played of randomGames(game, settings, count)) {
      referee(played, seen);
      if (!FULL && expected.every((kind) => seen.has(kind))) break;
    }
    for (const kind of expected) assert.ok(seen.has(kind), `no game had ${kind}`);
  });
}

test('the page and the terminal deal the same stickers', async () => {
  for (const game of ['generals', 'luzhanqi', 'sea-land-air']) {
    const rules = await server.call('/rules', { body: { game } });
    const set = newCodeSet(rules);
    const command = ['arbiter', game, '--stickers', '--codes', set.number, '--json'];
    assert.deepEqual(JSON.parse(execFileSync(PROGRAM, command)), {
      set: set.number,
      pieces: set.pieces.map(({ code, side, rank }) => {
        return { code: Number(code), seat: side, rank: rules.ranks[rank].name };
      }),
    });
    assert.deepEqual(readCodeSet(rules, set.number.replaceAll('-', ' ')), set);
    assert.equal(readCodeSet(rules, set.number.slice(0, -1) + (set.number.at(-1) ^ 1)), null);
  }
});
