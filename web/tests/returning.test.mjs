// Reloads, lost connections and restarts of the server lose nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ONLY_IN_FULL, useSite } from './support/harness.mjs';

const site = useSite();

function boardOf(player) {
  return player.page
    .locator('[data-square]')
    .evaluateAll((squares) => squares.map((square) => square.getAttribute('aria-label')));
}

async function gameAtPly(plies) {
  // With Bombs before them, the Flags outlast the opening.
  const tables = await site.begin('stratego', [
    { e1: 'flag', d1: 'bomb', f1: 'bomb', e2: 'bomb' },
    { e10: 'flag', d10: 'bomb', f10: 'bomb', e9: 'bomb' },
  ]);
  for (let ply = 0; ply < plies; ply++) {
    const table = tables[ply % 2];
    await table.play(table.bold(await table.snapshot()).word);
  }
  return tables[0];
}

test('the maker of a table reloads during setup, and finds the same seat and army', async () => {
  const player = await site.player();
  await player.openForm('Stratego', 'Friend by link');
  await player.choose('Blue');
  await player.press('Start and invite');
  await player.sees('This link opens on this machine only.');
  await player.sees('make play SHARE=1');
  await player.press('Arrange my army meanwhile');
  await player.seesOn('a7', 'Blue');
  await player.tap('a7', 'j10');
  const arranged = await boardOf(player);

  await player.page.reload();
  await player.press('Close');
  await player.seesOn('a7', 'Blue');
  assert.deepEqual(await boardOf(player), arranged);
  await player.ready();
  await player.sees('Waiting for a player to join');
});

test('what could not be fetched while the server was away arrives by itself', async () => {
  const player = await site.player();
  await player.page.route(/setups\/suggest$/, (route) => route.abort(), { times: 1 });
  const failure = player.page.waitForEvent('requestfailed', (sent) => /suggest$/.test(sent.url()));
  await player.sitAt(await site.table('stratego', ['me', 'greedy']));
  await failure;
  await player.ready();
  await player.sees('Your turn');
});

test('a reload at ply 30 gives the same position, known ranks and guesses', async () => {
  const table = await gameAtPly(30);
  const player = await site.player();
  await player.sitAt(table);
  await player.seesPly(30);
  await player.tap('e10');
  await player.press('Flag');
  await player.seesOn('e10', 'Flag');
  const before = await boardOf(player);

  await player.page.reload();
  await player.sees('Your turn');
  await player.tap('e10');
  await player.press('Close');
  assert.deepEqual(await boardOf(player), before);
});

test('a move made while the server is down is played once it is back', async () => {
  const table = await gameAtPly(30);
  const { from, to } = table.bold(await table.snapshot());
  const player = await site.player();
  await player.sitAt(table);
  await player.seesPly(30);

  await site.server.kill();
  await player.sees('Reconnecting…');
  await player.tap(table.rules.squares[from].name, table.rules.squares[to].name);
  await site.server.launch();
  await player.seesPly(31);
  assert.equal(await player.shown('Reconnecting…').count(), 0);
});

test('a move whose answer was lost is sent again and played once', async () => {
  const table = await gameAtPly(30);
  const player = await site.player();
  let sent = 0;
  let answers = 0;
  await player.page.routeWebSocket(/socket$/, (page) => {
    const server = page.connectToServer();
    page.onMessage((message) => {
      if (JSON.parse(message).type === 'command') sent++;
      server.send(message);
    });
    let broken = false;
    server.onMessage((message) => {
      const isAnswer = JSON.parse(message).type === 'ack';
      broken ||= sent === 1 && answers === 0;
      if (isAnswer) answers++;
      if (!broken) page.send(message);
      else if (isAnswer) page.close();
    });
  });
  await player.sitAt(table);
  await player.playBoldly(table, 0);

  await player.seesPly(31);
  const { view } = await table.until(() => answers === 2);
  assert.equal(sent, 2);
  assert.equal(view.state.ply, 31);
  assert.equal(await player.page.getByRole('alert').count(), 0);
});

test(
  'a network that goes silent for 20 seconds is noticed, and the game caught up',
  ONLY_IN_FULL,
  async () => {
    const table = await gameAtPly(30);
    const player = await site.player({ atLeisure: true });
    let silence;
    await player.page.routeWebSocket(/socket$/, (page) => {
      const server = page.connectToServer();
      silence = () => server.onMessage(() => {});
    });
    await player.page.clock.install();
    await player.sitAt(table);
    await player.seesPly(30);

    silence();
    await table.play(table.bold(await table.snapshot()).word);
    await player.page.clock.runFor(20_000);
    await player.seesPly(31);
    await player.sees('Blue to move');
  },
);
