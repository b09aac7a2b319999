import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finishPuzzle, twoPeoplePlay } from './games.js';
import { largeLibrary } from './harness.js';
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
  assert.equal((await tab.server.files()).length, 1);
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
    assert.deepEqual((await tab.server.files()).map(movesIn), [';B[hh];W[hg];B[ig];W[jf]']);
  },
  { expected: /net::ERR_/, only: 'server' },
);

scenario(
  'two people play on while the server is away',
  async (tab) => {
    await twoPeoplePlay(tab, 'h8 h9');
    await tab.server.kill();
    await tab.place('a1 a3 a5 a7');
    await tab.server.start();
    await tab.see('.played .move[aria-label^="Move 6"]');
    await tab.saved();
    assert.deepEqual(await tab.server.lines(), ['h8 h9 a1 a3 a5 a7']);
  },
  { expected: /net::ERR_/, only: 'server' },
);

scenario(
  'a failed save is tried again, and its error then goes',
  async (tab) => {
    const obstacle = join(tab.server.folder, 'games');
    writeFileSync(obstacle, '');
    await tab.open('#/analyse');
    await tab.place('h8');
    await tab.see('.save-state.failed');
    await tab.see('.notice-error');
    rmSync(obstacle);
    await tab.saved();
    assert.equal(await tab.page.locator('.notice').count(), 0);
    assert.deepEqual(await tab.server.lines(), ['h8']);
  },
  { expected: /status of 500/, only: 'server' },
);

scenario(
  'a second tab follows a game, adds to it, and plays it on',
  async (first, newTab) => {
    await twoPeoplePlay(first, 'h8');
    const second = await newTab();
    await second.open(new URL(first.page.url()).hash.replace('play', 'analyse'));
    await second.page.getByLabel('Comment on this position').fill('Seen from afar');
    await second.saved();
    await second.press('Games');
    await first.place('a1');
    await first.saved();
    await second.press('Play on');
    await second.place('o15');
    await first.waitForStones(3);
    assert.deepEqual(await first.server.lines(), ['h8 a1 o15']);
    assert.match((await first.server.files())[0], /Seen from afar/);
  },
  { expected: /status of 409/ },
);

scenario(
  'two tabs that play different moves both keep them',
  async (first, newTab) => {
    await twoPeoplePlay(first, 'h8');
    const second = await newTab();
    await second.open(new URL(first.page.url()).hash);
    await first.server.kill();
    await first.place('a1');
    await second.place('o15');
    await first.server.start();
    await Promise.all([first.saved(), second.saved()]);
    assert.deepEqual(await first.server.lines(), ['h8 a1', 'h8 o15']);
  },
  { expected: /status of 409|net::ERR_/ },
);

scenario('puzzles solved in two tabs all count', async (first, newTab) => {
  const second = await newTab();
  await first.open('#/practise?puzzle=1');
  await second.open('#/practise?puzzle=2');
  await finishPuzzle(first);
  await finishPuzzle(second);
  await first.reload();
  await first.read('2 of 100 solved');
});

scenario('Games finds any game by the words that it shows', async (tab) => {
  await tab.server.plant('oldest', '(;GM[4]RU[renju]RE[W+];B[hh];W[aa])');
  await tab.server.plant('library', largeLibrary());
  await tab.page.waitForTimeout(20); // The rest are newer.
  for (let i = 0; i < 220; i++) await tab.server.plant(`game-${i}`, '(;GM[4];B[hh])');
  await tab.open('#/games');
  await tab.page.getByLabel('Search').fill('white wins');
  await tab.read('Renju · 15×15 · 2 moves · White wins');
  await tab.page.getByLabel('Search').fill('Library');
  await tab.read('13 moves · 41,531 more in variations');
});
