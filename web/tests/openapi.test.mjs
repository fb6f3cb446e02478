import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { OPENAPI_FILE, openApiText } from '../openapi.mjs';

test('the OpenAPI file says what the types of the page say', () => {
  const isFresh = readFileSync(OPENAPI_FILE, 'utf8') === openApiText();
  assert.ok(isFresh, 'docs/openapi.json is out of date: run `npm --prefix web run openapi`');
});
