// Writes the page's samples into a release's folder; scripts/promises.sh runs it.
import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { downloadText, fileOf } from './files.mjs';
import { launchBrowser, Player } from './player.mjs';
import { Server } from './server.mjs';
import { openStores } from './stores.mjs';

const folder = process.argv[2];
const { red, club } = JSON.parse(await readFile(join(folder, 'database.json')));
const [clubId, eventId] = [club.club, club.event].map((path) => path.split('/').pop());
const SETUP = '22..9M..../S3......../........../FB........';
const FINDINGS = { bot: 'level1', seat: 0, games: 2, wins: 1, draws: 0, losses: 1, plies: 80 };
const INTERVAL = { score: 0.5, low: 0.1, high: 0.9 };
const DEFEATS = {
  pieces: [],
  defeats: { 'objective-captured': 1 },
  takers: {},
  routes: {},
  entries: {},
};

/** By the start of a store's name. The saved setups come from the workshop itself. */
const VALUES = {
  'arbiter-choice': { game: 'generals', settings: { flag_run: 'adjacent' } },
  'arbiter-stickers.': '1234',
  'arbiter.generals.': {
    set: null,
    entries: [
      { kind: 'fight', side: 0, rank: 1, defender: 2 },
      { kind: 'arrival', side: 1, rank: 3, undone: true },
    ],
    closed: false,
  },
  'campaign-drafts': [{ key: 'table/1/0', ranks: [0, 2] }],
  clubs: [{ club: clubId, organiser: club.token }],
  event: { id: eventId, club: clubId },
  guesses: [{ owner: `${red.table}/0`, guesses: { 9: 2 } }],
  'legends-armies': [{ name: 'Host', battle: 'skirmish', side: 0, pieces: ['1', '3'] }],
  'legends-collection': { pieces: ['1', '3', '3'], tiles: ['1A'] },
  'legends-passing': { own: 'pause' },
  level: 4,
  mutes: [`${red.table}/1`],
  nickname: 'Zoë',
  'setup-drafts': [{ owner: red.table, name: '0', placings: [[0, 3, 'flag']] }],
  'setup-results': [{ table: 'earlier', game: 'barrage', setup: SETUP, outcome: 'wins' }],
  'setup-trials': [
    { game: 'barrage', setup: SETUP, findings: { ...FINDINGS, ...INTERVAL, ...DEFEATS } },
  ],
  tables: [{ id: red.table, token: red.token }],
};

/** Runs in the page. Gives the names of the stores that are left without a sample. */
function fillStores(values) {
  const { preferences } = window.stores;
  preferences.set({ ...preferences.get(), theme: 'dark', numbering: '1-high' });
  return Object.entries(window.stores).flatMap(([name, store]) => {
    const key = Object.keys(values).find((start) => name.startsWith(start));
    if (key) store.set(values[key]);
    return localStorage.getItem(`redoubt.${name}`) ? [] : [name];
  });
}

async function record(player) {
  const { page } = player;
  await player.visit('/workshop/barrage');
  await page.getByLabel('Import').setInputFiles(fileOf('Corner.setup', SETUP));
  await player.sees('1 setup was imported.');
  await writeFile(join(folder, 'barrage-setups.json'), await downloadText(player, 'Export all'));

  await openStores(player);
  assert.deepEqual(await page.evaluate(fillStores, VALUES), [], 'add these stores to VALUES');
  const storage = await page.evaluate(() => Object.entries(localStorage).sort());
  const text = JSON.stringify(Object.fromEntries(storage), null, 2);
  await writeFile(join(folder, 'browser.json'), `${text}\n`);
}

const server = await Server.start();
const browser = await launchBrowser();
try {
  await record(await Player.open(browser, server));
} finally {
  await browser.close();
  await server.stop();
}
