import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

export const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

/** Runs a line or two of TypeScript, which imports from the page's source, and gives its exports. */
export function importSource(contents) {
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: SOURCE, loader: 'ts' },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}
