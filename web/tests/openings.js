// The opening rules of tournaments, from both seats.
import assert from 'node:assert/strict';
import { scenario } from './scenario.js';

const NEAR_FIRST =
  'h8 h9 i9 i7 g7 g9 h7 i8 g8 j8 j9 j10 f7 f8 f9 f10 g10 h10 i10 j7 k9 g6 h6 i6'.split(' ');

async function emptyPoints(tab) {
  const taken = await tab.pointsOf('.stone, .imagined');
  return NEAR_FIRST.filter((point) => !taken.includes(point));
}

async function markOffers(tab) {
  const button = tab.page.getByRole('button', { name: /^Offer/ });
  for (const point of await emptyPoints(tab)) {
    if (await button.isEnabled()) break;
    await tab.point(point).click();
    await tab.see(`.imagined[data-at=${point}], .notice:has-text("${point} is symmetric")`);
  }
  await button.click();
}

/** Does whatever the page asks, until it asks for a plain move. */
async function playOpening(tab, { offers }) {
  const status = tab.page.locator('.status [role=status]');
  for (;;) {
    await tab.see('.status h2:text-matches("You hold|Your move")');
    const task = await status.textContent();
    if (task.includes('Your move')) return;
    if (task.includes('Place stone')) await tab.point((await emptyPoints(tab))[0]).click();
    else if (task.includes('Declare')) await tab.press('3');
    else if (task.includes('Click the fifth'))
      await tab.point((await tab.pointsOf('.imagined'))[0]).click();
    else if (task.includes('Mark') || (offers && task.includes('or mark'))) await markOffers(tab);
    else await tab.press(`Take ${task.match(/You hold (Black|White)/)[1]}`);
    await tab.page.waitForFunction(
      (old) => document.querySelector('.status [role=status]').textContent !== old,
      task,
    );
  }
}

for (const rule of ['Taraguchi-10', 'Soosyrv-8']) {
  for (const opener of ['You', 'The engine']) {
    scenario(
      `${rule} is played to its end, where the opener is: ${opener}`,
      async (tab) => {
        await tab.open();
        await tab.newGame(['Strength', 'Level 1 · easiest'], rule, opener);
        await playOpening(tab, { offers: opener === 'You' });
        await tab.place('a1');
        await tab.saved();
        const [game] = await tab.server.games();
        assert.deepEqual(
          [game.rule, game.opening_rule, game.opening_moves],
          ['renju', rule.toLowerCase(), 5],
        );
        const swaps = game.actions.split('swap').length - 1;
        const own = (opener === 'You') === (swaps % 2 === 0) ? 'black' : 'white';
        assert.equal(game[own], 'You');
        assert.equal(game.moves.indexOf('a1'), own === 'black' ? 6 : 5);
      },
      { expected: /status of 400/ },
    );
  }
}

scenario(
  'the square is shown, a symmetric offer is refused, and the choices are reviewed',
  async (tab) => {
    await tab.open();
    await tab.newGame('Two people', 'RIF');
    await tab.place('h8');
    await tab.see('.allowed-square[data-side="3"]');
    await tab.point('a1').click();
    await tab.read('must place stone 2 in the central 3×3');
    await tab.place('h9 h10');
    await tab.press('Take Black');
    await tab.place('h7');
    await tab.type('g8 i8');
    await tab.read('i8 is symmetric to g8');
    await tab.reload();
    await tab.point('a1').click();
    await tab.press('Offer 2 of 2');
    await tab.read('RIF · Player 1');
    await tab.place('g8 m13');
    await tab.saved();
    assert.equal((await tab.server.games())[0].actions, 'h8 h9 h10 swap h7 offer:g8,a1 pick:g8');
    await tab.press('Review');
    await tab.press('Review this game');
    await tab.read('Better: pick a1');
  },
  { expected: /status of 400/ },
);

scenario('the chart leads to an opening, and its fifth moves are lettered', async (tab) => {
  await tab.open('#/analyse');
  await tab.press('Opening');
  await tab.press('The 26 openings');
  await tab.press('Kagetsu (D4)');
  await tab.place('g9');
  await tab.see('.fifth-moves li:nth-child(10)');
  const first = (await tab.page.locator('.fifth-moves li').first().innerText()).split(/\s+/)[1];
  await tab.see(`.candidate[data-at=${first}] text:text("A")`);
  await tab.page.locator('.rated button', { hasText: 'keep' }).click();
  await tab.see('.allowed-square[data-side="9"]');
});

scenario('a game that was stored in the middle of Swap2 goes on', async (tab) => {
  const note = { version: 1, engine: null, level: '4', secondsPerMove: 2, played: 4, fixed: 0 };
  const state = JSON.stringify({ ...note, swap2: 'two', clock: null, ending: null });
  await tab.server.plant('old', `(;GM[4]PB[Ann]PW[Bo]FFM[${state}];B[hh];W[hg];B[cc];W[mm])`);
  await tab.open('#/play?game=old');
  await tab.place('m13');
  await tab.press('Take White');
  await tab.see('.player.active:has(.white):has-text("Ann")');
});
