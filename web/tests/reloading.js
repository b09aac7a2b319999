// A reload keeps everything.
import assert from 'node:assert/strict';
import { findOwnPuzzle, LOST_BY_WHITE, twoPeoplePlay } from './games.js';
import { scenario } from './scenario.js';

async function secondsOf(tab, color) {
  const [minutes, seconds] = (await tab.page.getByLabel(`${color}’s clock`).innerText()).split(':');
  return 60 * minutes + Number(seconds);
}

scenario(
  'neither a reload nor a move taken back gives time',
  async (tab) => {
    await tab.page.clock.install();
    await twoPeoplePlay(tab, 'h8', ['Minutes each', '10'], ['Added each move', '30 s']);
    await tab.page.clock.fastForward(200_000);
    await tab.see('.clock:text("6:")');
    await tab.reload();
    assert.ok((await secondsOf(tab, 'White')) <= 400);
    await tab.place('h9');
    assert.ok((await secondsOf(tab, 'White')) > 400);
    await tab.press('Undo');
    await tab.waitForStones(1);
    assert.ok((await secondsOf(tab, 'White')) <= 400);
  },
  { profile: {} },
);

scenario('Swap2 outlasts a reload, says who took what, and then runs the clock', async (tab) => {
  await tab.open();
  await tab.newGame('Swap2', ['Minutes each', '1']);
  await tab.reload();
  await tab.read('Place stone 1');
  await tab.place('h8 a1 h9');
  await tab.read('The engine has Black, and you have White.');
  await tab.see('.player.active .clock:text("0:5")');
});

scenario('a review goes on after a reload, and so does the game in Play', async (tab) => {
  await twoPeoplePlay(tab, 'h8 h9');
  await tab.drop('game.txt', LOST_BY_WHITE);
  await tab.see('.progress');
  await tab.reload();
  await tab.see('.scores');
  await tab.press('Play');
  await tab.waitForStones(2);
});

scenario('a set-up outlasts a reload, and is saved when it is done', async (tab) => {
  await tab.open('#/analyse');
  await tab.press('Set up');
  await tab.place('a1 b2 c3');
  await tab.page.keyboard.press('Control+z');
  await tab.waitForStones(2);
  await tab.reload();
  await tab.read('Set up a position');
  await tab.place('d4');
  await tab.press('Analyse');
  await tab.saved();
  assert.match((await tab.server.files())[0], /AB\[ao\]\[bn\]\[dl\]/);
});

scenario('a reload that began before the URL caught up loses no stone', async (tab) => {
  await tab.open('#/analyse');
  await tab.press('Set up');
  await tab.place('a1');
  await tab.page.waitForURL(/black=a1/);
  const stale = tab.page.url();
  await tab.place('b2');
  await tab.page.waitForURL(/b2/);
  // A reload keeps the URL that it began with, whatever the page writes meanwhile.
  await tab.page.evaluate((url) => history.replaceState(null, '', url), stale);
  await tab.reload();
  assert.deepEqual((await tab.pointsOf('.stone')).sort(), ['a1', 'b2']);
});

scenario('an own puzzle outlasts a reload, with its moves', async (tab) => {
  await findOwnPuzzle(tab);
  await tab.place('h4');
  await tab.read('That wins.');
  await tab.reload();
  await tab.read('That wins.');
  await tab.waitForStones(17);
});

scenario('an address whose moves were deleted says so', async (tab) => {
  await tab.server.plant('short', '(;GM[4];B[hh])');
  await tab.open('#/analyse?moves=h8i9j10&game=short');
  await tab.read('no longer in its game');
  await tab.press('Open it by itself');
  await tab.waitForStones(3);
});
