// Moves are entered one at a time, and stop at the first that is refused.
import assert from 'node:assert/strict';
import { findOwnPuzzle, review } from './games.js';
import { scenario } from './scenario.js';

scenario('typed moves stop at a taken point', async (tab) => {
  await tab.open('#/analyse');
  await tab.type('h8 h9 h8 i9 j10');
  await tab.read('h8 is taken. Not played: h8 i9 j10');
  assert.deepEqual(await tab.pointsOf('.stone'), ['h8', 'h9']);
});

scenario('typed moves stop where the engine is to move', async (tab) => {
  await tab.open();
  await tab.type('h8 a1 a2');
  await tab.read('It is the engine’s turn. Not played: a1 a2');
  await tab.waitForStones(2);
});

scenario('in a puzzle, nobody types the replies', async (tab) => {
  await findOwnPuzzle(tab);
  await tab.type('h12 o1 i12');
  await tab.read('Not played: o1 i12');
  await tab.read('That wins.');
  assert.deepEqual((await tab.pointsOf('.stone.white')).slice(5), ['i12']);
});

scenario('the move that a review suggests is played for the side that missed it', async (tab) => {
  await review(tab);
  await tab.page.getByRole('button', { name: /Move 6, White a15/ }).click();
  const [better] = await tab.pointsOf('.ring.suggested');
  await tab.point(better).click();
  await tab.see(`.stone.white[data-at=${better}]`);
  assert.equal((await tab.pointsOf('.stone')).length, 6);
});
