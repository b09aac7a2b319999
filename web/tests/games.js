// Records that several scenarios use.

/** White is well ahead, until move 6 leaves an open three alone. */
export const LOST_BY_WHITE = 'c1 h8 d1 h9 e1 a15 f1 g1 b1';

/** Black wins with a four and a three at either h12 or h4, and else White's open three wins. */
export const PUZZLE =
  '(;GM[4]SZ[15]GN[Fork]AB[ed][fd][gd][he][hf][el][fl][gl][ik][jj]AW[dd][dl][nb][nc][nd]PL[B])';

export async function twoPeoplePlay(tab, moves, ...choices) {
  await tab.open();
  await tab.newGame('Two people', ...choices);
  await tab.type(moves);
  await tab.waitForStones(moves.split(' ').length);
  await tab.saved();
}

export async function review(tab, moves = LOST_BY_WHITE) {
  await tab.open();
  await tab.drop('game.txt', moves);
  await tab.see('.scores');
  await tab.saved();
}

export async function findOwnPuzzle(tab) {
  await tab.server.plant('mine', PUZZLE);
  await tab.open('#/practise');
  await tab.press('From my games');
  await tab.press('Find puzzles in my games');
  await tab.read('Found 1 puzzle.');
}

/** Follows the hints to the five. */
export async function finishPuzzle(tab) {
  for (;;) {
    await tab.see('.standing.start, .standing.right, .standing.solved');
    if (await tab.page.locator('.standing.solved').count()) return;
    await tab.press('Hint');
    await tab.see('.ring.hint');
    await tab.place((await tab.pointsOf('.ring.hint'))[0]);
  }
}
