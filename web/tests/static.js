// What only the page without a server does.
import assert from 'node:assert/strict';
import { scenario } from './scenario.js';

const ONLY = { only: 'static', profile: {} };

scenario(
  'after one visit the page plays offline, and it asks no other host',
  async (tab) => {
    const asked = [];
    tab.page.context().on('request', (request) => asked.push(request.url()));
    await tab.open();
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    await tab.server.dispose();
    await tab.reload();
    await tab.place('h8');
    await tab.waitForStones(2);
    await tab.saved();
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(tab.server.url) && !url.startsWith('blob:')),
      [],
    );
  },
  ONLY,
);

for (const isolates of [false, true]) {
  scenario(
    `an endless search stops, ${isolates ? 'with' : 'without'} shared memory`,
    async (tab) => {
      await tab.open('#/analyse');
      assert.equal(await tab.page.evaluate(() => crossOriginIsolated), isolates);
      await tab.place('h8 i9');
      await tab.read(/Depth \d/);
      // A search that went on would need another worker, and then block one.
      for (let i = 0; i < 4; i++) {
        await tab.press('Prove it');
        await tab.read(/Solving… [1-9]/);
        await tab.press('Stop');
      }
      await tab.read(/Depth \d/);
      assert.ok(
        tab.page.workers().filter((worker) => worker.url().endsWith('browser-worker.js')).length <=
          3,
      );
    },
    { ...ONLY, isolates },
  );
}
