import assert from 'node:assert/strict';
import { scenario } from './scenario.js';

const movesIn = (file) => file.match(/;[BW]\[..\]/g).join('');

scenario('a reload loses no move, and the game goes on', async (tab) => {
  await tab.open();
  await tab.place('h8');
  await tab.page.reload();
  await tab.waitForStones(2);
  await tab.place('a1');
  await tab.waitForStones(4);
  await tab.saved();
  assert.equal(tab.server.files().length, 1);
});

scenario(
  'a killed server loses no move, even one made while it was gone',
  async (tab) => {
    await tab.open();
    await tab.newGame('Two people');
    await tab.place('h8 h9');
    await tab.point('a1').hover();
    await tab.see('.ghost');
    await tab.server.kill();
    await tab.place('i9');
    await tab.read('The server is not answering');
    const { hash } = new URL(tab.page.url());
    await tab.page.goto('about:blank');

    await tab.server.start();
    await tab.open(hash);
    await tab.waitForStones(3);
    await tab.point('a1').hover();
    await tab.see('.ghost');
    await tab.server.kill();
    await tab.place('j10');
    await tab.server.start();
    await tab.saved();
    assert.deepEqual(tab.server.files().map(movesIn), [';B[hh];W[hg];B[ig];W[jf]']);
  },
  { expected: /net::ERR_/ },
);

scenario(
  'two tabs on one game both keep their moves',
  async (first, newTab) => {
    await first.open();
    await first.newGame('Two people');
    await first.place('h8');
    await first.saved();
    const second = await newTab();
    await second.open(new URL(first.page.url()).hash);
    await first.place('a1');
    await first.saved();
    await second.place('o15');
    await second.read('yours goes on as a copy');
    await second.saved();
    assert.deepEqual(first.server.files().map(movesIn).sort(), [';B[hh];W[ao]', ';B[hh];W[oa]']);
  },
  { expected: /status of 409/ },
);
