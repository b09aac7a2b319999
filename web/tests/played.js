// A played game is a fact, and every edit can be undone.
import assert from 'node:assert/strict';
import { LOST_BY_WHITE, review, twoPeoplePlay } from './games.js';
import { largeLibrary } from './harness.js';
import { scenario } from './scenario.js';

const BLACK_WINS = 'a1 h8 b1 h9 c1 j3 d1 m3 e1';

scenario('moves tried in Analyse are no part of the game', async (tab) => {
  await twoPeoplePlay(tab, 'h8 h9');
  await tab.press('Analyse');
  await tab.type('a1 a3 a5 a7 a9 a11 a13');
  await tab.waitForStones(9);
  await tab.press('Play');
  await tab.press('Resign');
  await tab.press('Really?');
  await tab.press('Review this game');
  await tab.see('.scores');
  await tab.saved();
  assert.equal((await tab.server.files())[0].match(/FFR\[/g).length, 2);
  await tab.press('Games');
  await tab.read('2 moves · White wins · 7 more in variations');
});

scenario('a move that is taken back leaves the game, with its comment', async (tab) => {
  await twoPeoplePlay(tab, 'h8 h9 i9');
  await tab.press('Analyse');
  await tab.page.getByLabel('Comment on this position').fill('Hasty');
  await tab.press('Play');
  await tab.press('Undo');
  await tab.saved();
  assert.deepEqual(await tab.server.lines(), ['h8 h9']);
  assert.match((await tab.server.files())[0], /Hasty/);
  await tab.page.keyboard.press('Control+Shift+Z');
  await tab.waitForStones(3);
});

scenario('played moves can be neither deleted nor displaced', async (tab) => {
  await twoPeoplePlay(tab, BLACK_WINS);
  await tab.press('Analyse');
  await tab.page.getByRole('button', { name: /Move 3,/ }).click();
  assert.ok(await tab.button('Delete from here').isDisabled());
  await tab.place('o15');
  assert.ok(await tab.button('Make this the main line').isDisabled());
  await tab.press('Details');
  assert.ok(await tab.page.getByLabel('Result').isDisabled());
  await tab.press('Save');

  await tab.press('Play');
  await tab.press('Undo');
  await tab.read('This is a copy.');
  await tab.saved();
  assert.deepEqual(await tab.server.lines(), [BLACK_WINS.slice(0, -3), BLACK_WINS]);
});

scenario('a click after the end of a reviewed game leaves its review whole', async (tab) => {
  const unfinished = LOST_BY_WHITE.slice(0, -6);
  await review(tab, unfinished);
  await tab.place('o15');
  await tab.saved();
  await tab.reload();
  await tab.press('Review');
  await tab.see('.scores');
  assert.deepEqual(await tab.server.lines(), [unfinished]);
});

scenario('a double click confirms nothing', async (tab) => {
  await twoPeoplePlay(tab, 'h8 h9');
  await tab.button('Resign').dblclick();
  await tab.see('.player.active');
  await tab.press('Games');
  await tab.button('Delete').dblclick();
  await tab.press('Delete?');
  await tab.read('The game was deleted.');
  assert.deepEqual(await tab.server.files(), []);
  await tab.page.keyboard.press('Control+z');
  await tab.see('.game-link');
  assert.deepEqual(await tab.server.lines(), ['h8 h9']);
});

scenario('edits of a large library are undone and redone, on disk too', async (tab) => {
  const { page } = tab;
  const size = async () => {
    await tab.saved();
    return (await tab.server.games())[0].tree_moves;
  };
  await tab.open();
  await tab.drop('library.sgf', largeLibrary());
  await page.getByLabel('Engine').click();
  await tab.press('Next move');
  await page.getByLabel('Comment on this position').fill('Typed just now');
  await tab.saved();
  assert.match((await tab.server.files())[0], /Typed just now/);

  await tab.press('Delete from here');
  await tab.press('Delete?');
  assert.equal(await size(), 36_351);
  await page.keyboard.press('Control+z');
  assert.equal(await size(), 41_544);
  assert.equal((await tab.server.games())[0].moves[0], 'd14');
  await tab.press('Undo');
  await tab.saved();
  assert.doesNotMatch((await tab.server.files())[0], /Typed just now/);
  await tab.press('Redo');
  assert.equal(await page.getByLabel('Comment on this position').inputValue(), 'Typed just now');
});
