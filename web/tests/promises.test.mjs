// What each release's page kept in the browser, or exported, opens whole.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { downloadText, fileOf, pathOf } from './support/files.mjs';
import { useSite } from './support/harness.mjs';
import { openStores } from './support/stores.mjs';

const PROMISES = pathOf('../../tests/promises');
const RELEASES = readdirSync(PROMISES).filter((name) => /^\d/.test(name));
const PREFIX = 'redoubt.';

const site = useSite();

function sample(release, name) {
  return readFileSync(join(PROMISES, release, 'stored', name), 'utf8');
}

/** On a page of the site that runs no script of its own. */
async function playerWith(storage) {
  const player = await site.player();
  await player.visit('/api/v1/routes');
  await player.page.evaluate((items) => void Object.assign(localStorage, items), storage);
  return player;
}

for (const release of RELEASES) {
  const storage = JSON.parse(sample(release, 'browser.json'));

  test(`every store of ${release} gives back what it was given`, async () => {
    const player = await playerWith(storage);
    await openStores(player);
    for (const [key, text] of Object.entries(storage)) {
      const name = key.slice(PREFIX.length);
      const now = await player.page.evaluate((each) => window.stores[each]?.get(), name);
      const { value } = JSON.parse(text);
      // A later version may have more preferences.
      assert.deepEqual(now, name === 'preferences' ? { ...now, ...value } : value, name);
    }
  });

  test(`the setups of ${release} open from the browser and from a file`, async () => {
    const library = sample(release, 'barrage-setups.json');
    const player = await playerWith({ 'redoubt.setups': storage['redoubt.setups'] });
    await player.visit('/workshop/barrage');
    const importing = player.page.getByLabel('Import');
    await importing.setInputFiles(fileOf('new.json', library.replace(/(?<="version": )/, '9')));
    await player.sees(/new\.json.*newer version/);
    const retyped = library
      .replace('Corner', 'From a file')
      .replace(/"\w+":/g, (key) => key.toUpperCase());
    await importing.setInputFiles(fileOf('OLD.JSON', retyped));
    await player.sees('1 setup was imported.');

    const { setups } = JSON.parse(await downloadText(player, 'Export all'));
    const [{ text }] = JSON.parse(library).setups;
    assert.deepEqual(setups, [
      { name: 'From a file', text },
      { name: 'Corner', text },
    ]);
  });
}

test('a store that cannot be read is never lost to a write', async () => {
  const newer = '{"version":99,"value":4}';
  const damaged = '{"version":1,"value":"Zo';
  const player = await playerWith({ 'redoubt.level': newer, 'redoubt.nickname': damaged });
  await openStores(player);
  const storage = await player.page.evaluate(() => {
    window.stores.level.set(1);
    window.stores.nickname.set('Ana');
    return { ...localStorage };
  });
  assert.deepEqual(storage, {
    'redoubt.level': newer,
    'redoubt.nickname': '{"version":1,"value":"Ana"}',
    'redoubt.nickname.damaged': damaged,
  });
});
