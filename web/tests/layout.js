// Nothing that matters is covered or cut off on a small screen.
import assert from 'node:assert/strict';
import { review } from './games.js';
import { scenario } from './scenario.js';

/** Whether the element's top and bottom edges are what a finger there would touch. */
async function assertInSight(tab, selector) {
  const isInSight = await tab.page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        element.contains(document.elementFromPoint(left + width / 2, y)),
      );
    });
  assert.ok(isInSight, `${selector} is hidden`);
}

for (const [width, height] of [
  [390, 720],
  [320, 568],
]) {
  scenario(
    `at ${width}×${height}, the board stays put and every answer shows`,
    async (tab) => {
      await tab.open();
      await tab.newGame('Two people', ['Minutes each', '5']);
      const board = await tab.page.locator('.board').boundingBox();
      await tab.place('a1 a3 b1 b3 c1 c3 d1 d3 e1');
      await tab.read('Five in a row.');
      assert.deepEqual(await tab.page.locator('.board').boundingBox(), board);
      for (const part of ['.board', '.clock', '.status h2']) await assertInSight(tab, part);

      await review(tab);
      await tab.page.locator('.errors .move').last().click();
      await assertInSight(tab, '.move-card h2');
      await tab.press('Practise');
      await tab.press('Puzzle 90');
      await tab.press('Solution');
      await assertInSight(tab, '.standing');
    },
    { profile: { viewport: { width, height } } },
  );
}

scenario(
  'in a low window, a proof leaves the comment in sight',
  async (tab) => {
    await tab.open('#/analyse?black=l13h12j12i10i9&white=i13i11g10f9');
    await tab.press('Predict low');
    await tab.press('Prove it');
    await tab.see('.proved');
    await assertInSight(tab, '.node-editor textarea');
  },
  { profile: { viewport: { width: 1366, height: 650 } } },
);
