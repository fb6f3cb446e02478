// The catalogues against each other. They need no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { catalogueOf, PARTS, partOf, TRANSLATIONS } from './support/catalogue.mjs';
import { importSource } from './support/source.mjs';

/** Translations of what the program sends in English: languages.test.mjs checks those. */
const isServed = (code) => code.startsWith('served.');

/** The parameters in all of a message's forms. A plural's `count` need not be printed. */
function parametersOf(message, counted) {
  const forms = typeof message === 'string' ? [message] : Object.values(message);
  const names = forms.flatMap((form) => [...form.matchAll(/\{(\w+)\}/g)].map(([, name]) => name));
  return [...new Set(counted ? ['count', ...names] : names)].sort();
}

for (const language of TRANSLATIONS) {
  for (const part of PARTS) {
    test(`${language}/${part} has the codes and the parameters of the English`, async () => {
      const [english, translated] = await Promise.all([partOf('en', part), partOf(language, part)]);
      const missing = Object.keys(english).filter((code) => !(code in translated));
      const extra = Object.keys(translated).filter((code) => !(code in english) && !isServed(code));
      assert.deepEqual({ missing, extra }, { missing: [], extra: [] });

      for (const [code, original] of Object.entries(english)) {
        const message = translated[code];
        const counted = typeof original !== 'string';
        assert.deepEqual(parametersOf(message, counted), parametersOf(original, counted), code);
        if (typeof message === 'string') continue;
        assert.ok(parametersOf(original, counted).includes('count'), `${code} is given no count`);
        assert.ok('other' in message, `${code} has no "other"`);
        assert.ok(!('one' in message), `${code}: "one" is not the singular here; write "=1"`);
      }
    });
  }
}

test('no sentence is left in English', async () => {
  const english = await catalogueOf('en');
  const isSentence = (message) => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i.test(JSON.stringify(message));
  const names = ['family.generals.title', 'family.luzhanqi.title', 'invite.loopbackCommand'];
  for (const language of TRANSLATIONS) {
    const translated = await catalogueOf(language);
    const copies = Object.keys(english)
      .filter((code) => isSentence(english[code]) && !names.includes(code))
      .filter((code) => isDeepStrictEqual(english[code], translated[code]));
    assert.deepEqual(copies, [], language);
  }
});

test('no code is in two parts', async () => {
  const parts = await Promise.all(PARTS.map((part) => partOf('en', part)));
  const codes = parts.flatMap((part) => Object.keys(part));
  assert.deepEqual(
    codes.filter((code, index) => codes.indexOf(code) !== index),
    [],
  );
});

test('plurals and lists follow the language', async () => {
  const { listOf, lookUp, speak } = await importSource("export * from './text'");
  const counts = () => [1, 2, 4].map((count) => lookUp('times', { count }));

  speak('en', [{ times: { one: 'once', other: '{count} times' } }]);
  assert.deepEqual(counts(), ['once', '2 times', '4 times']);
  speak('fil', [{ times: { '=1': 'minsan', other: '{count} beses' } }]);
  assert.deepEqual(counts(), ['minsan', '2 beses', '4 beses']);
  assert.equal(listOf(['A', 'B'], 'or'), 'A o B');
  speak('zh', []);
  assert.equal(listOf(['甲', '乙', '丙'], 'and'), '甲、乙和丙');
});

test('the first language of the browser that the page speaks is the default', async () => {
  const { languageAmong } = await importSource("export * from './text/languages'");
  assert.equal(languageAmong(['de', 'zh-TW', 'en']), 'zh');
  assert.equal(languageAmong(['tl']), 'fil');
  assert.equal(languageAmong(['en-PH', 'fil-PH']), 'en');
  assert.equal(languageAmong(['fi']), 'en');
});
