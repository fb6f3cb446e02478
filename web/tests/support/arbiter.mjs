import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROGRAM } from './server.mjs';

/** Has the program write the arbiter's one file, and opens that. */
export async function openArbiterFile(player, game, ...options) {
  const path = join(player.server.folder, `${game}.html`);
  execFileSync(PROGRAM, ['arbiter', game, '--html', path, ...options]);
  await player.visit(pathToFileURL(path).href);
}
