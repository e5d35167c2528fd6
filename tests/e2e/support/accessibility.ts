import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { findFaintText } from './contrast.ts';

export async function expectAccessible(page: Page) {
  // A page in play can change while it is being measured. A real fault stays.
  await expect.poll(() => findBarriers(page)).toEqual([]);
}

/** What axe finds, and any text that is too faint. */
export async function findBarriers(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Text that is still fading in has too little contrast.
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    // Describing what has passed would take most of the time.
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  return [...violations, ...(await findFaintText(page))];
}
