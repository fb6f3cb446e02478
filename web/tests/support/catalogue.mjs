import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { importSource, SOURCE } from './source.mjs';

export const { LANGUAGE_CODES } = await importSource("export * from './text/languages'");
export const TRANSLATIONS = LANGUAGE_CODES.filter((language) => language !== 'en');
export const PARTS = readdirSync(join(SOURCE, 'text', 'en'));

export async function partOf(language, part) {
  return (await importSource(`export { default } from './text/${language}/${part}'`)).default;
}

/** Every message of a language, by its code. */
export async function catalogueOf(language) {
  return Object.assign({}, ...(await Promise.all(PARTS.map((part) => partOf(language, part)))));
}
