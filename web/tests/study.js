import assert from 'node:assert/strict';
import { findOwnPuzzle, finishPuzzle, review } from './games.js';
import { scenario } from './scenario.js';

const MARKUP = '<img src=x onerror=alert(1)>';
// White is well ahead, until move 6 leaves an open three alone.
const GAME = `(;GM[4]SZ[15]PB[${MARKUP}]PW[W];B[co]C[${MARKUP}];W[hh];B[do];W[hg];B[eo];W[aa]
  ;B[fo];W[go];B[bo])`;

scenario('a dropped record is reviewed, and a mistake is tried again', async (tab) => {
  const { page } = tab;
  await tab.open();
  await tab.drop('game.sgf', GAME);
  await tab.see('.scores');
  await page.locator('.graph').click({ position: { x: 2, y: 20 } });
  await tab.waitForStones(1);
  await tab.press('Analyse');
  await tab.see(`.comment:text("${MARKUP}")`);
  await tab.see(`h2:text("${MARKUP} – W")`);
  assert.equal(await page.locator('main img').count(), 0);

  await tab.saved();
  await tab.press('Games');
  await page.reload();
  await page.locator('.game-list').getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: /Move 6, White a15/ }).click();
  await tab.read(/open three c1–e1/);
  await tab.see('.imagined.white');
  await tab.press('Try again from here');
  await tab.read('Your move');
  await tab.waitForStones(5);
  await tab.place('f1');
  await tab.waitForStones(7);
});

scenario('one game of a pasted collection is opened, and deleted', async (tab) => {
  await tab.open('#/analyse');
  assert.equal(await tab.page.locator('.game-heading h2').count(), 0);
  await tab.press('Open');
  await tab.page.getByLabel(/paste a record/).fill('(;GM[4];B[hh])(;GM[4]GN[Second];B[aa];W[bb])');
  await tab.press('Open');
  await tab.page.getByRole('button', { name: /Second/ }).click();
  await tab.waitForStones(2);
  await tab.saved();
  await tab.press('Games');
  await tab.press('Delete');
  await tab.press('Delete?');
  await tab.read('Every game that you play');
  assert.deepEqual(await tab.server.files(), []);
});

scenario('a starter puzzle is solved', async (tab) => {
  await tab.open('#/practise');
  await tab.read('Puzzle 1 ·');
  await finishPuzzle(tab);
  await tab.read('1 of 100 solved');
  await tab.press('Next puzzle');
  await tab.page.waitForURL(/puzzle=2/);
});

scenario('a puzzle from a saved game takes any winning move, and no other', async (tab) => {
  await findOwnPuzzle(tab);
  await tab.point('o1').click();
  await tab.read('Try another.');
  await tab.waitForStones(15);
  await tab.press('Hint');
  await tab.see('.ring.hint');
  const [hinted] = await tab.pointsOf('.ring.hint');
  await tab.place(hinted === 'h12' ? 'h4' : 'h12');
  await tab.read('That wins.');
  await finishPuzzle(tab);
});

scenario('a second try leads back to the review', async (tab) => {
  await review(tab);
  for (const way of ['Back to the review', 'Review']) {
    await tab.page.getByRole('button', { name: /Move 6, White a15/ }).click();
    await tab.press('Try again from here');
    await tab.place('f1');
    await tab.press(way);
    await tab.see('.move-card h2:text("a15")');
  }
});

scenario('an own puzzle names its game, and outlasts another search', async (tab) => {
  await findOwnPuzzle(tab);
  await tab.place('h4');
  await tab.read('That wins.');
  await tab.press('Close');
  await tab.press('Find puzzles in my games');
  await tab.read('Found 1 puzzle.');
  await tab.waitForStones(17);
  await tab.press('From Fork, move 1');
  await tab.see('.game-heading h2:text("Fork")');
});
