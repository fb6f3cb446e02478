import assert from 'node:assert/strict';
import axe from 'axe-core';

const GRAVE = ['serious', 'critical'];

/** Runs in the page. Only colours differ between the themes, so the second run checks no more. */
async function violationsInBothThemes() {
  const { dataset } = document.documentElement;
  const shown = dataset.theme;
  const found = [];
  for (const [theme, options] of [
    ['light', {}],
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ]) {
    dataset.theme = theme;
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
    found.push(...violations.map((violation) => ({ ...violation, theme })));
  }
  dataset.theme = shown;
  return found;
}

/** Fails if axe-core finds a serious or critical fault in what the player sees, light or dark. */
export async function assertAccessible({ page }) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = (await page.evaluate(violationsInBothThemes))
    .filter(({ impact }) => GRAVE.includes(impact))
    .flatMap(({ id, theme, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id}, ${theme}, at ${target}: ${failureSummary}`),
    );
  assert.deepEqual(faults, [], `${page.url()}\n${faults.join('\n')}`);
}
