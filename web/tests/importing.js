import assert from 'node:assert/strict';
import { review } from './games.js';
import { scenario } from './scenario.js';

scenario('a damaged file asks before it is opened or saved', async (tab) => {
  await review(tab);
  for (const [answer, files] of [
    ['Cancel', 1],
    ['Open the readable part', 2],
  ]) {
    await tab.drop('cut.sgf', '(;GM[4];B[hh];W[ii];B[');
    await tab.read('Part of this record cannot be read');
    await tab.waitForStones(9);
    await tab.press(answer);
    await tab.saved();
    assert.equal((await tab.server.files()).length, files);
  }
  await tab.waitForStones(2);
});

scenario(
  'several dropped files are all taken, under the chosen rule',
  async (tab) => {
    await tab.open('#/games');
    await tab.press('Open');
    await tab.page.getByLabel('Rule').selectOption('Renju');
    await tab.drop('a.txt', 'h8 i9', 'b.doc', 'No moves.', 'c.txt', 'h8 h9 i9');
    await tab.see('.notice-error:has-text("b.doc")');
    await tab.see('.game-list li:nth-child(2)');
    const games = await tab.server.games();
    assert.deepEqual(games.map(({ title, rule }) => `${title} ${rule}`).sort(), [
      'a.txt renju',
      'c.txt renju',
    ]);
  },
  { expected: /status of 400/ },
);

scenario(
  'the server’s causes are in the page’s language',
  async (tab) => {
    await tab.open();
    await tab.drop('棋.sgf', '(;GM[4];B[hh];W[hh])');
    await tab.read('棋.sgf:1：h8 已有棋子；该变化到此为止');
    await tab.press('取消');
    await tab.drop('笔记', '不是棋谱');
    await tab.see('.notice-error');
    assert.doesNotMatch(
      await tab.page.locator('.notice-error').innerText(),
      /\b(game|format|moves)\b/,
    );
  },
  { profile: { locale: 'zh-CN' }, expected: /status of 400/ },
);

scenario('all games are exported in one file', async (tab) => {
  await tab.server.plant('one', '(;GM[4]PB[Ann];B[hh])');
  await tab.server.plant('two', '(;GM[4]PB[Bo];B[aa])');
  await tab.open('#/games');
  await tab.read('Ann');
  const file = await tab.download(() => tab.press('Export all'));
  assert.deepEqual(file.match(/PB\[\w+/g).sort(), ['PB[Ann', 'PB[Bo']);
});
