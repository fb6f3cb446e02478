// Usage: node build.mjs <outdir>
// Writes the files that the server embeds: the page, and the arbiter, which is a page of its own.
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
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

await mkdir(outdir, { recursive: true });
await build({
  absWorkingDir: root,
  entryPoints: { app: 'src/main.tsx', arbiter: 'src/arbiter/main.tsx' },
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  target: ['es2020', 'chrome90', 'firefox90', 'safari15'],
  logLevel: 'warning',
});
await Promise.all(
  STATIC_FILES.map((name) => copyFile(join(root, 'static', name), join(outdir, name))),
);
await writeArbiterTemplate(outdir);
