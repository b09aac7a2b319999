// The explorer and the drill.
import assert from 'node:assert/strict';
import { scenario } from './scenario.js';

const GAMES = `(;GM[4]PB[Åsa]PW[Bo]RE[B+R];B[hh];W[hg];B[ig])
(;GM[4]PB[Bo]PW[Cy]RE[W+R];B[hh];W[gh];B[gi])
(;GM[4]PB[<b>Cy]PW[Åsa]RE[0];B[hh];W[ig];B[ii])`;
const LIBRARY = '(;GM[4];B[hh](;W[hg];B[ig]C[Kagetsu])(;W[ig];B[ii]))';

async function openBook(tab, moves, ...files) {
  await tab.open(`#/analyse?moves=${moves}`);
  await tab.press('Book');
  await tab.read('The book has no move here');
  await tab.drop(...files);
  await tab.see('.book-moves');
}

const rows = async (tab) =>
  (await tab.page.locator('.book-moves button').allInnerTexts()).map((text) =>
    text.split(/\s+/).slice(0, 2).join(' '),
  );

scenario('the explorer counts dropped games, by player too, and opens one', async (tab) => {
  await openBook(tab, 'h8', 'games.sgf', GAMES);
  await tab.read('Added 3 games.');
  assert.deepEqual(await rows(tab), ['h9 2', 'i9 1']);
  await tab.see('.candidate.book[data-at=h9] text:text("2")');
  assert.deepEqual(await tab.server.files(), []);

  await tab.page.getByLabel('Player', { exact: true }).fill('ÅSA');
  await tab.read('2 games reached this position');
  await tab.press('Report');
  await tab.read('1 game as White');
  await tab.page.keyboard.press('Escape');
  await tab.page.locator('.book-games summary').click();
  await tab.page.getByRole('button', { name: '<b>Cy – Åsa' }).click();
  await tab.press('Last move');
  assert.deepEqual(await tab.pointsOf('.stone'), ['h8', 'i9', 'i7']);
});

scenario('what has grown, and a comment, are there after a restart', async (tab) => {
  await tab.open('#/analyse?moves=h8h9i9');
  await tab.press('Book');
  await tab.page.getByLabel('The book’s comment').fill('Black wins');
  await tab.press('Grow from here');
  await tab.see('.book-moves button:has-text("%")');
  await tab.press('Stop');
  await tab.page.goto('about:blank');
  await tab.server.kill();
  await tab.server.start();
  await tab.open('#/analyse?moves=h8g8g7');
  await tab.press('Book');
  await tab.see('.book-moves button:has-text("%")');
  assert.equal(await tab.page.getByLabel('The book’s comment').inputValue(), 'Black wins');
});

scenario('the drill plays the other side, and brings back a line that was missed', async (tab) => {
  await openBook(tab, '', 'library.sgf', LIBRARY);
  await tab.press('Drill');
  const reach = async () => {
    await tab.read('Play the book’s move.');
    await tab.place('h8');
    await tab.waitForStones(2);
    await tab.read('Play the book’s move.');
    return (await tab.pointsOf('.stone'))[1];
  };
  const reply = await reach();
  await tab.point('a1').click();
  await tab.read('1 missed position');
  const [answer] = await tab.pointsOf('.ring.hint');
  await tab.place(answer);
  await tab.read('the end of this line');

  for (let round = 0; round < 3; round++) {
    await tab.press('Next line');
    assert.equal(await reach(), reply);
  }
  await tab.place(answer);
  await tab.read('0 missed positions');
});
