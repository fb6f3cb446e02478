// Every store of the page, opened in a browser on whatever its storage holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { SOURCE } from './source.mjs';

const STORE_MODULE = join(SOURCE, 'storage/store.ts');

/** Most stores are private to their modules, so each is noted as it is made. */
const noteStores = {
  name: 'note-stores',
  setup(bundler) {
    bundler.onLoad({ filter: /storage\/store\.ts$/ }, () => ({
      loader: 'ts',
      contents: `${readFileSync(STORE_MODULE, 'utf8').replace('export function createStore', 'function make')}
        export const createStore = (options) => (window.stores[options.name] = make(options));`,
    }));
  },
};

async function bundleStores() {
  const importers = readdirSync(SOURCE, { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && /\bcreateStore\b/.test(readFileSync(join(SOURCE, file))),
  );
  const contents = `${importers.map((file) => `import './${file}';`).join('\n')}
    import { setNumberStore, sittingStore } from './arbiter/sitting';
    sittingStore(window.arbiterRules);
    setNumberStore(window.arbiterRules);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: SOURCE, loader: 'ts' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.css': 'empty' },
    plugins: [noteStores],
  });
  return outputFiles[0].text;
}

/** Leaves them in `window.stores`, by name. The arbiter's are those of the Generals. */
export async function openStores({ page, server }) {
  const arbiterRules = await server.call('/rules', { body: { game: 'generals' } });
  await page.evaluate((globals) => void Object.assign(window, globals), {
    arbiterRules,
    stores: {},
  });
  await page.evaluate(await bundleStores());
}
