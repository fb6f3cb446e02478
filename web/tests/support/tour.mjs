// A walk through the page's screens, in any language. `look(player, name)` is called at each.
import { importCampaign } from './campaign.mjs';
import { catalogueOf } from './catalogue.mjs';
import { playUntil } from './legends.mjs';
import { Table } from './table.mjs';

class Tourist {
  constructor({ site, player, words, look }) {
    Object.assign(this, { site, player, page: player.page, words, look });
  }

  say(code, values = {}) {
    return this.words[code].replace(/\{(\w+)\}/g, (_, name) => this.words[values[name]]);
  }

  press(code, values) {
    return this.player.press(this.say(code, values));
  }

  async stop(name, selector) {
    await this.page.locator(selector).first().waitFor();
    await this.look(this.player, name);
  }

  async open(path, name, selector = 'main h1') {
    await this.player.visit(path);
    await this.stop(name, selector);
  }

  async dialog(code, name) {
    await this.press(code);
    await this.stop(name, 'dialog[open] h2');
    await this.page.keyboard.press('Escape');
  }
}

async function home(tourist) {
  const { site, page } = tourist;
  const seats = [{ kind: 'me' }, { kind: 'open' }];
  await site.server.call('/tables', { body: { game: 'generals', seats, listed: true } });
  await tourist.open('/', 'home', 'a[href^="/t/"]');
  await tourist.dialog('nav.settings', 'settings');
  await tourist.dialog('language.title', 'language');
  await page
    .getByRole('button', { name: tourist.say('opponent.friend') })
    .first()
    .click();
  await page.getByLabel(tourist.say('clock.label')).selectOption('delay');
  await page.getByText(tourist.say('new.options')).click();
  await tourist.stop('new-game', 'dialog[open]');
}

async function reading(tourist) {
  await tourist.open('/games/luzhanqi', 'family');
  await tourist.open('/rules/luzhanqi', 'rules-luzhanqi');
  await tourist.open('/rules/legends', 'rules-legends');
  await tourist.open('/about', 'about');
  await tourist.open('/nowhere', 'missing', '.problem');
}

async function onlineTable(tourist) {
  const { site, player } = tourist;
  const clock = { kind: 'delay', seconds: 900, extra: 3, setup_seconds: 1800 };
  const body = { game: 'generals', seats: [{ kind: 'me' }, { kind: 'open' }], clock };
  const { table: id, token } = await site.server.call('/tables', { body });
  const white = await Table.at(site.server, id, token);
  await tourist.open(`/t/${id}`, 'join');
  await player.sitAt(white);
  await tourist.stop('invitation', 'dialog[open] img');
  const black = await white.join();
  await tourist.stop('setup', 'body:not(:has(dialog)) [data-square]');

  await Promise.all([white.setUp(0, { e3: 'colonel' }), black.setUp(1, { e6: 'major' })]);
  for (const [table, word] of [
    [white, 'e3-e4'],
    [black, 'e6-e5'],
    [white, 'e4-e5'],
  ]) {
    await table.play(word);
  }
  await black.command(1, { type: 'offer-draw' });
  await tourist.stop('play', '[data-shown-ply="3"] .offer');
  await tourist.dialog('talk.title', 'talk');
  await tourist.dialog('help.reminder', 'reminder');
  await player.square('a1').press('?');
  await tourist.stop('keys', 'dialog[open] kbd');
  await tourist.page.keyboard.press('Escape');
  await black.command(1, { type: 'resign' });
  await tourist.stop('result', '.result');
}

async function legends(tourist) {
  const { site, player } = tourist;
  const good = await site.table('legends-skirmish', ['me', 'open'], { first: 'good' });
  const tables = [good, await good.join()];
  await player.sitAt(good);
  await tourist.stop('army-builder', '.army-builder .badge.accent');
  await Promise.all(tables.map((table, seat) => table.setUp(seat)));
  const fought = ({ viewer, events }) =>
    viewer === 0 && events.some(({ kind }) => kind === 'fight');
  const { view } = (await playUntil(tables, fought)) ?? (await good.snapshot());
  await tourist.stop('battle', `[data-shown-ply="${view.state.ply}"]`);
}

async function campaign(tourist) {
  const { site, player } = tourist;
  const steps = ['toss good', 'target 16', 'result good', 'target 8', 'result good'];
  const save = { settings: ['keeper'], steps };
  await player.sitAt(await importCampaign(site.server, ['me', 'me'], save));
  await tourist.stop('campaign-map', '[data-territory]');
  save.steps.push('target 13');
  await player.sitAt(await importCampaign(site.server, ['me', 'me'], save));
  await tourist.stop('campaign-briefing', '[data-territory]');
}

async function guide(tourist) {
  await tourist.open('/learn/luzhanqi', 'lesson', '.tutor-task');
}

async function arbiter(tourist) {
  const white = { side: 'piece.side.white' };
  await tourist.open('/arbiter.html', 'arbiter', 'select');
  await tourist.press('arbiter.phone.action');
  await tourist.press('arbiter.desk.attacks', white);
  await tourist.press('arbiter.cover.action', white);
  await tourist.stop('arbiter-keypad', '.key');
}

async function moreArbiter(tourist) {
  const [white, black] = [{ side: 'piece.side.white' }, { side: 'piece.side.black' }];
  await tourist.player.store('arbiter-choice', {
    game: 'generals',
    settings: { flag_run: 'survive' },
  });
  await tourist.player.visit('/arbiter.html');
  await tourist.press('arbiter.coded.action');
  await tourist.stop('arbiter-stickers', 'h2');
  await tourist.press('arbiter.stickers.start');
  await tourist.press('arbiter.desk.fight');
  await tourist.stop('arbiter-codes', 'input');
  await tourist.press('common.cancel');
  await tourist.press('arbiter.desk.end');

  await tourist.press('arbiter.phone.action');
  await tourist.press('arbiter.desk.attacks', white);
  for (const side of [white, black]) {
    await tourist.press('arbiter.cover.action', side);
    await tourist.player.press(tourist.words['served.Spy'] ?? 'Spy');
    await tourist.press('arbiter.pick.yes');
  }
  await tourist.stop('arbiter-news', '.news');
  await tourist.press('arbiter.desk.end');
  await tourist.press('arbiter.desk.showLog');
  await tourist.stop('arbiter-log', 'h2');
}

async function moreReading(tourist) {
  for (const game of ['stratego', 'generals', 'ultimate', 'sea-land-air', 'luzhanqi-reveal']) {
    await tourist.open(`/rules/${game}`, `rules-${game}`);
  }
  await tourist.open('/campaign', 'campaign');
  await tourist.open('/setup/ultimate', 'setup-ultimate', '[data-square]');
  await tourist.open('/transfer', 'transfer', 'main :is(h1, h2)');
  await tourist.open('/learn/legends', 'lesson-legends', '.tutor');
}

async function moreTables(tourist) {
  const { site, player } = tourist;
  await player.sitAt(await site.table('luzhanqi', ['me', 'me']));
  await tourist.stop('cover', '.cover button:enabled');
  const four = await site.table('luzhanqi-4', ['me', 'level1', 'level1', 'level1']);
  await four.setUp(0);
  await player.sitAt(four);
  await tourist.stop('four-players', '.status.active');
  await tourist.dialog('invite.watchTitle', 'watch-link');
  await tourist.open('/', 'home-with-games', `a[href="/t/${four.id}"]`);
  await tourist.dialog('transfer.title', 'transfer-link');
}

export const SHORT_TOUR = [home, reading, onlineTable, legends, campaign, guide, arbiter];
export const WHOLE_TOUR = [...SHORT_TOUR, moreArbiter, moreReading, moreTables];

const LOCALES = { en: 'en-US', zh: 'zh-CN', fil: 'fil-PH' };

/** The language is the browser's own, as it is for a new visitor. */
export async function takeTour(site, legs, { language, look, ...options }) {
  const player = await site.player({ locale: LOCALES[language], ...options });
  const tourist = new Tourist({ site, player, look, words: await catalogueOf(language) });
  for (const leg of legs) await leg(tourist);
}
