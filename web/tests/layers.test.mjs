// The folders of web/src import one way. It needs no browser.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { SOURCE } from './support/source.mjs';

/** A folder may import its own layer and earlier ones, and later ones only through `lazy`. */
const LAYERS = [
  ['storage', 'styles', 'text'],
  ['api'],
  ['router', 'theme', 'ui'],
  ['art', 'board'],
  ['games'],
  ['setup'],
  ['rules'],
  // Engines draw the table's layout, and the table finds them in engines.ts.
  ['table', 'engines', 'army', 'legends'],
  ['newgame'],
  ['arbiter', 'campaign', 'events', 'guide', 'review'],
  ['home', 'workshop'],
  ['shell', 'main'],
];

function layerOf(path) {
  const [folder] = path.split(/[/.]/);
  const layer = LAYERS.findIndex((folders) => folders.includes(folder));
  assert.ok(layer >= 0, `${folder} is in no layer`);
  return layer;
}

const SOURCES = readdirSync(SOURCE, { recursive: true }).filter((path) =>
  /(?<!\.d)\.tsx?$/.test(path),
);

test('no folder imports the code of a later layer', () => {
  const upward = SOURCES.flatMap((file) => {
    const text = readFileSync(join(SOURCE, file), 'utf8');
    return [...text.matchAll(/^(?:import (?!type )[^']*|export [{*][^';]* from )'(\.[^']*)'/gm)]
      .map(([, path]) => join(dirname(file), path))
      .filter((path) => layerOf(path) > layerOf(file))
      .map((path) => `${file} imports ${path}`);
  });
  assert.deepEqual(upward, []);
});
