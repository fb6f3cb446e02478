// What the program sends in English has a translation, and the page changes its language in place.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openArbiterFile } from './support/arbiter.mjs';
import { catalogueOf, TRANSLATIONS } from './support/catalogue.mjs';
import { useSite } from './support/harness.mjs';
import { importSource, SOURCE } from './support/source.mjs';

const site = useSite();
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** The codes that the page will look up for the built-in games. */
async function servedCodes(language) {
  const { games } = await site.server.call('/games');
  const english = await catalogueOf('en');
  const map = await site.server.call('/campaigns/map');
  const [names, properNames, codes] = [[map.title, map.credit], [], []];
  properNames.push(...map.territories.map(({ name }) => name));
  for (const { name, title, summary, options, seats } of games) {
    const { ranks, legends, squares } = await site.server.call('/rules', { body: { game: name } });
    names.push(title, summary, ...options.map(({ label }) => label));
    (legends ? properNames : names).push(...ranks.map((rank) => rank.title));
    names.push(...Object.values(legends?.nations ?? {}));
    const races = (legends?.cards ?? []).map(({ race }) => race);
    names.push(...races.filter((race) => !english[`legends.race.${race}`]).map(capitalised));
    codes.push(...seats.map((seat) => `piece.side.${seat.name}`));
    codes.push(...squares.map(({ terrain }) => `terrain.${terrain}`));
    for (const option of options) {
      const own = (choice) => `option.${option.name}.${choice}`;
      codes.push(
        ...option.choices.map((each) => (english[own(each)] ? own(each) : `choice.${each}`)),
      );
    }
  }
  // Filipino players keep the names of cards and places as they are printed.
  if (language !== 'fil') names.push(...properNames);
  return new Set([...codes, ...names.map((name) => `served.${name}`)]);
}

function refusalCodes() {
  const engines = ['army', 'legends'].flatMap((engine) => {
    const folder = join(SOURCE, '../../src', engine);
    const files = readdirSync(folder).filter((name) => /^refusal.*\.c$/.test(name));
    const source = files.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
    return [...source.matchAll(/error_\w+\(\s*err,\s*"([a-z-]+)"/g)].map(([, code]) => code);
  });
  const types = readFileSync(join(SOURCE, 'api/types.ts'), 'utf8');
  const [union] = /type ServerErrorCode =[^]*?';/.exec(types);
  return [...engines, ...[...union.matchAll(/\| '([a-z-]+)'/g)].map(([, code]) => code)];
}

for (const language of TRANSLATIONS) {
  test(`${language} has every name of the built-in games, and no other`, async () => {
    const [catalogue, wanted] = await Promise.all([catalogueOf(language), servedCodes(language)]);
    const isName = (code) => code.startsWith('served.') && !code.startsWith('served.error');
    const missing = [...wanted].filter((code) => !(code in catalogue));
    const unused = Object.keys(catalogue).filter((code) => isName(code) && !wanted.has(code));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  });

  test(`${language} has every refusal of the server and the engines`, async () => {
    const [catalogue, codes] = [await catalogueOf(language), refusalCodes()];
    for (const known of ['two-squares', 'water', 'seat-taken']) assert.ok(codes.includes(known));
    const lacks = (code) => !catalogue[`error.${code}`] && !catalogue[`served.error.${code}`];
    assert.deepEqual(codes.filter(lacks), []);
  });
}

test('the text of a card follows each language’s own word order', async () => {
  const { describePower, speak } = await importSource(
    "export * from './text'; export * from './legends/cards/powerText'",
  );
  const pieces = [{ kind: 'adj' }, { kind: 'race', name: 'elf' }, { kind: 'on', name: 'forest' }];
  const texts = {};
  for (const language of ['en', ...TRANSLATIONS]) {
    speak(language, [await catalogueOf(language)]);
    texts[language] = describePower({}, { word: 'sac', amount: 2, pieces });
  }
  assert.deepEqual(texts, {
    en: 'Dies to give an adjacent friendly Elf on a forest square +2 strength for the turn.',
    zh: '牺牲自己，使一个位于森林的相邻的己方精灵本回合战力 +2。',
    fil: 'Namamatay para bigyan ang isang Engkanto na katabi na kakampi na nasa gubat ng +2 lakas sa tirang iyon.',
  });
});

test('a change of language in mid-game reaches the board, a refusal and the result', async () => {
  const player = await site.player();
  const [table, black] = await site.begin('luzhanqi', [{}, {}]);
  await player.sitAt(table);
  const flag = player.page.locator('[data-square][aria-label*="Red Flag"]');
  const square = await flag.getAttribute('data-square');

  await player.press('Language');
  await player.sees('machine-made translations');
  await player.choose('简体中文');
  await player.press('关闭');
  await player.seesOn(square, '红方军旗');
  await player.tap(square, 'c4');
  await player.sees('这枚棋子不能移动。');
  assert.equal(await player.page.locator('html').getAttribute('lang'), 'zh-Hans');

  await player.press('语言');
  await player.choose('Filipino');
  await player.press('Isara');
  await player.seesOn(square, 'Watawat ng Pula');
  await black.command(1, { type: 'resign' });
  assert.deepEqual(await player.result(), { verdict: 'Panalo ka', reason: 'Sumuko ang Itim.' });
});

test('the arbiter’s file has every language, with no network', async () => {
  const player = await site.player({ locale: 'fil-PH', offline: true });
  await openArbiterFile(player, 'generals');
  await player.sees('Salin ng makina');
  await player.choose('简体中文');
  await player.press('开始对局');
  await player.press('白方进攻');
  await player.press('我是白方');
  await player.button('间谍').waitFor();
});

test('a Chinese sentence that starts with a square keeps its small letter', async () => {
  const table = await site.table('luzhanqi-reveal', ['me', 'open']);
  const tables = [table, await table.join()];
  const player = await site.player({ locale: 'zh-CN' });
  await player.sitAt(table);
  await player.seesPly(0);
  const mover = tables[(await table.snapshot()).view.state.to_move];
  const [flip] = (await mover.snapshot()).choices;
  await mover.play(flip.word);
  const news = await player.page.getByText('翻出了').first().innerText();
  assert.ok(news.startsWith(`${table.rules.squares[flip.to].name} 翻出了`), news);
});
