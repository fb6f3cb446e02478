import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchBrowser, Player } from './player.mjs';
import { Server } from './server.mjs';
import { Table } from './table.mjs';
import { Typist } from './typist.mjs';

export { FULL, ONLY_IN_FULL } from './full.mjs';
export { playToTheEnd } from './player.mjs';

/**
 * Call it once at the top of a test file. The file's tests share one server and one Chromium. Each
 * player has fresh storage, and an error or a breach of the security policy in a page fails the test.
 */
export function useSite(serverOptions) {
  const players = [];
  let browser;
  async function open(Kind, options) {
    const player = await Kind.open(browser, site.server, options);
    players.push(player);
    return player;
  }
  const site = {
    server: undefined,
    player: (options) => open(Player, options),
    typist: (options) => open(Typist, options),
    table: (game, seats, settings) => Table.create(site.server, game, seats, settings),
    begin: (game, armies, settings) => Table.begin(site.server, game, armies, settings),
  };

  before(async () => {
    site.server = await Server.start(serverOptions);
    browser = await launchBrowser();
  });

  afterEach(async () => {
    const finished = players.splice(0);
    await Promise.all(finished.map(({ context }) => context.close()));
    assert.deepEqual(
      finished.flatMap(({ faults }) => faults),
      [],
    );
  });

  after(async () => {
    await browser?.close();
    await site.server?.stop();
  });

  return site;
}
