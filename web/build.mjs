// Usage: node build.mjs <outdir>
// Writes the files that the server embeds: in <outdir>/served the page and the arbiter, which is
// a page of its own, and beside that folder the template of the arbiter's one file.
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeArbiterTemplate } from './build-arbiter.mjs';

const STATIC_FILES = ['index.html', 'favicon.svg', 'arbiter.html'];

if (process.argv.length !== 3) {
  console.error('usage: node build.mjs <outdir>');
  process.exit(2);
}

const root = dirname(fileURLToPath(import.meta.url));
const outdir = resolve(process.argv[2]);
const served = join(outdir, 'served');

const options = {
  absWorkingDir: root,
  outdir: served,
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  target: ['es2020', 'chrome90', 'firefox90', 'safari15'],
  logLevel: 'warning',
  write: false,
};
const builds = await Promise.all([
  build({
    ...options,
    entryPoints: { app: 'src/main.tsx' },
    splitting: true,
    chunkNames: 'part-[hash]',
  }),
  build({ ...options, entryPoints: { arbiter: 'src/arbiter/main.tsx' } }),
]);
// The styles of a part are also in app.css.
const files = builds
  .flatMap(({ outputFiles }) => outputFiles)
  .filter(({ path }) => !/^part-.*\.css$/.test(basename(path)));

await rm(served, { recursive: true, force: true });
await mkdir(served, { recursive: true });
await Promise.all([
  ...files.map(({ path, contents }) => writeFile(path, contents)),
  ...STATIC_FILES.map((name) => copyFile(join(root, 'static', name), join(served, name))),
]);
await writeArbiterTemplate(served, outdir);
