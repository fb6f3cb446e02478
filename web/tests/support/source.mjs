import { webcrypto } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

// The page's code expects a browser's globals, and Debian 12's Node.js 18 lacks this one.
globalThis.crypto ??= webcrypto;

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
