// Replies that go wrong after their headers have come. They need no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { call } = await importSource("export { call } from './api/client'");

test('a reply that is cut off counts as a lost connection', async (context) => {
  const cutOff = new ReadableStream({ pull: (stream) => stream.error(new TypeError('reset')) });
  context.mock.method(globalThis, 'fetch', async () => new Response(cutOff));
  await assert.rejects(call('/games'), { code: 'offline' });
});

test('a page in place of a reply, as from a school’s gateway, is a bad reply', async (context) => {
  context.mock.method(globalThis, 'fetch', async () => new Response('<h1>Please sign in</h1>'));
  await assert.rejects(call('/games'), { code: 'bad-reply', params: { status: 200 } });
});
