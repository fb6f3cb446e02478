// Folds the arbiter's page into one file. The program writes a game's rules over its @RULES@.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const LINKS = /<!-- links -->.*<!-- end of links -->/s;

function hashOf(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

export async function writeArbiterTemplate(served, outdir) {
  const names = ['arbiter.html', 'arbiter.js', 'arbiter.css', 'favicon.svg'];
  const [page, script, style, icon] = await Promise.all(
    names.map((name) => readFile(join(served, name), 'utf8')),
  );
  if (/<\/script|<\/style|<!--|@RULES@/i.test(script + style)) {
    throw new Error('the arbiter holds text that cannot stand inside an HTML file');
  }
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const inlined = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />`,
    `<style>${style}</style>`,
    '<script type="application/json" id="rules">@RULES@</script>',
    `<script type="module">${script}</script>`,
  ];
  const template = page.replace(LINKS, () => inlined.join('\n'));
  await writeFile(join(outdir, 'arbiter-template.html'), template);
}
