// The words for what a hidden piece could be. They need no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { describeRanks } = await importSource(`
  import { speak } from './text';
  import main from './text/en/main';
  export { describeRanks } from './art/knowledge';
  speak('en', [main]);
`);

function describe(strengths, couldBe) {
  const names = Object.keys(strengths);
  const ranks = Object.values(strengths).map((strength) => ({ strength }));
  const members = couldBe.split(' ').map((name) => names.indexOf(name));
  return describeRanks(ranks, members, (rank) => names[rank]);
}

const SOLDIERS = { M9: 9, M8: 8, M7: 7, M6: 6, M5: 5, M4: 4, M3: 3, M2: 2, M1: 1 };

test('two kinds of one strength do not spoil "or higher" and "or lower"', () => {
  const army = { ...SOLDIERS, Spy: 1, Bomb: 0, Flag: 0 };
  assert.equal(describe(army, 'M9 M8 M7 Bomb'), 'M7 or higher, or Bomb');
  assert.equal(describe(army, 'M3 M2 M1 Spy'), 'M3 or lower');
  assert.equal(describe(army, 'M3 M2 M1'), 'M1 to M3');
});

test('"or higher" is said only if it holds for ships and guns too', () => {
  const army = { ...SOLDIERS, S7: 7, S6: 6, S5: 5, Gun: 11, Mine: 0, Flag: 0 };
  assert.equal(describe(army, 'M9 M8 M7 Gun'), 'M7 or higher');
  assert.equal(describe(army, 'M9 M8 M7'), 'M7 to M9');
  assert.equal(describe(army, 'M9 M8 M7 M6 Gun'), 'M6 to M9, or Gun');
  assert.equal(describe(army, 'M9 M8 M7 M6 S7 S6 Gun'), 'M6 or higher, or S6');
  assert.equal(describe(army, 'S7 S6 S5'), 'S5 to S7');
});
