import assert from 'node:assert/strict';
import { scenario } from './scenario.js';

scenario('a game against the engine is played to its end, and reviewed', async (tab) => {
  await tab.open();
  await tab.place('h8');
  await tab.waitForStones(2);
  await tab.press('Hint');
  await tab.see('.ring.hint');
  await tab.press('Undo');
  await tab.waitForStones(0);

  // The classic player always answers alike, and these moves threaten nothing.
  await tab.newGame(['Strength', 'Classic (FS05)']);
  for (const point of 'a1 o15 a15 o1 a8 o8 h1 h15'.split(' ')) {
    const stones = (await tab.pointsOf('.stone')).length;
    await tab.place(point);
    await tab.waitForStones(stones + 2);
    await tab.point('c13').hover();
    await tab.see('.ring.winning, .ghost');
    if ((await tab.pointsOf('.ring.winning')).length > 0) break;
  }
  await tab.press('Review this game');
  await tab.see('.scores');
  assert.ok((await tab.pointsOf('.ring.winning')).length >= 5);
  await tab.saved();
  assert.ok(
    (await tab.server.files()).some((file) => file.includes('RE[W+]') && file.includes('FFR[')),
  );
});

scenario('two people play Renju, where a forbidden point says why', async (tab) => {
  await tab.open();
  await tab.newGame('Two people', ['Rule', 'Renju'], ['Minutes each', '10']);
  await tab.page.keyboard.type('g8 a1 i8 a15 h7 o1 h9 o15\n');
  await tab.see('.forbidden[data-at=h8]');
  await tab.point('h8').click();
  await tab.see('.stroke.foul');
  assert.match(await tab.page.getByRole('tooltip').innerText(), /two open threes/);
  await tab.see('.notice');
  await tab.waitForStones(8);
  await tab.see('.player.active .clock:text("9:")');
  await tab.press('Resign');
  await tab.press('Really?');
  await tab.read('White wins');
});

scenario(
  'a player whose time runs out loses',
  async (tab) => {
    await tab.page.clock.install();
    await tab.open();
    await tab.newGame('Two people', ['Minutes each', '1']);
    await tab.place('h8');
    await tab.page.clock.fastForward(61_000);
    await tab.read('Black wins');
    await tab.read('On time.');
  },
  { profile: {} },
);

scenario('Swap2 hands the choice to and fro', async (tab) => {
  await tab.open();
  await tab.newGame('Two people', 'Swap2');
  await tab.place('h8 h9 c3');
  await tab.press('Add two stones');
  await tab.place('m3 m13');
  await tab.read('Swap2 · Player 1');
  await tab.press('Take White');
  await tab.see('.player.active:has(.white):has-text("Player 1")');

  // With these three stones White is far ahead, so the engine takes it and moves.
  await tab.newGame('The engine');
  await tab.place('a1 h8 o15');
  await tab.waitForStones(4);
  await tab.see('.player.active:has(.black):has-text("You")');
});

scenario(
  'a phone in Chinese aims with one tap and plays with the next',
  async (tab) => {
    await tab.open();
    await tab.read('轮到你了');
    await tab.point('h8').tap();
    await tab.see('.ghost[data-at=h8]');
    await tab.point('h8').tap();
    await tab.waitForStones(2);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 375);
    await tab.see('html[data-theme=dark][lang=zh-CN]');
  },
  {
    profile: {
      locale: 'zh-CN',
      colorScheme: 'dark',
      hasTouch: true,
      viewport: { width: 375, height: 740 },
    },
  },
);
