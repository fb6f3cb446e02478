// Every screen, checked by axe-core in both themes and searched for English left untranslated.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.mjs';
import { catalogueOf } from './support/catalogue.mjs';
import { FULL, ONLY_IN_FULL, useSite } from './support/harness.mjs';
import { SHORT_TOUR, takeTour, WHOLE_TOUR } from './support/tour.mjs';

const site = useSite({ shared: true });

const wordsOf = (text) => text.match(/[A-Za-z]{3,}/g) ?? [];

/** Names and commands that the Chinese catalogue itself leaves in Latin letters. */
const catalogue = JSON.stringify(Object.values(await catalogueOf('zh'))).replace(/\{\w+\}/g, '');
const EXPECTED = new Set([...wordsOf(catalogue), 'English', 'Filipino', 'Enter', 'Space', 'Esc']);

/** Runs in the page: all that can be seen or heard. */
function everyText() {
  const names = ['aria-label', 'title', 'placeholder', 'alt'];
  const labels = names.flatMap((name) =>
    [...document.querySelectorAll(`body [${name}]`)].map((each) => each.getAttribute(name)),
  );
  const texts = document.evaluate('//body//text()[not(ancestor::noscript)]', document);
  for (let node; (node = texts.iterateNext());) labels.push(node.data);
  return [document.title, ...labels].join('\n');
}

async function assertChinese({ page }, name) {
  const english = wordsOf(await page.evaluate(everyText)).filter((word) => !EXPECTED.has(word));
  assert.deepEqual([...new Set(english)], [], `English on the screen "${name}"`);
}

test('in Chinese, no screen has a serious fault or a word of English', () =>
  takeTour(site, FULL ? WHOLE_TOUR : SHORT_TOUR, {
    language: 'zh',
    async look(player, name) {
      await assertChinese(player, name);
      await assertAccessible(player);
    },
  }));

test('in Filipino on a phone, no screen has a serious fault or is too wide', ONLY_IN_FULL, () =>
  takeTour(site, SHORT_TOUR, {
    language: 'fil',
    phone: true,
    async look(player, name) {
      const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, player.page.viewportSize().width, name);
      await assertAccessible(player);
    },
  }),
);
