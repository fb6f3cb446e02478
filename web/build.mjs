// Usage: node build.mjs <outdir>
// Writes index.html, app.js, app.css and favicon.svg, the four files that the server embeds.
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const STATIC_FILES = ['index.html', 'favicon.svg'];

if (process.argv.length !== 3) {
  console.error('usage: node build.mjs <outdir>');
  process.exit(2);
}

const root = dirname(fileURLToPath(import.meta.url));
const outdir = resolve(process.argv[2]);

await mkdir(outdir, { recursive: true });
await build({
  absWorkingDir: root,
  entryPoints: { app: 'src/main.tsx' },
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
