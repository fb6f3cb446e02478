// Files that go into the page and come out of it.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** From the folder of the tests. */
export function pathOf(relative) {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

/** For a file input. */
export function fileOf(name, content) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** The file that the button or link of this name gives: where it lies, its name and its bytes. */
export async function download(player, name) {
  const { page } = player;
  const control = player.button(name).or(page.getByRole('link', { name }));
  const [file] = await Promise.all([page.waitForEvent('download'), player.click(control)]);
  const path = await file.path();
  return { path, name: file.suggestedFilename(), bytes: await readFile(path) };
}

export async function downloadText(player, name) {
  return (await download(player, name)).bytes.toString();
}
