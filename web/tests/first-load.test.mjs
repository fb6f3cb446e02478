import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL, useSite } from './support/harness.mjs';

const MOST_BYTES = 300_000;
const site = useSite();

// Chinese is the largest.
for (const locale of FULL ? ['zh-CN', 'en-US', 'fil-PH'] : ['zh-CN']) {
  test(`a first visit in ${locale} downloads under 300 kB`, async (context) => {
    const { page, server } = await site.player({ locale });
    await page.goto(server.url, { waitUntil: 'networkidle' });
    await page.locator('.family').first().waitFor();
    // `transferSize` is what crossed the wire: the compressed body, and its headers.
    const sizes = await page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => 'transferSize' in entry)
        .map(({ name, transferSize }) => [new URL(name).pathname, transferSize]),
    );
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    context.diagnostic(`${total} bytes in ${sizes.length} requests`);
    assert.ok(new Map(sizes).get('/app.js') > 0, 'the script was not measured');
    assert.ok(total < MOST_BYTES, `${total} bytes: ${sizes.join(' ')}`);
  });
}
