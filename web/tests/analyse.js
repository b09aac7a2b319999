import assert from 'node:assert/strict';
import { largeLibrary } from './harness.js';
import { scenario } from './scenario.js';

scenario('analysis shows lines, and keeps variations and comments', async (tab) => {
  const { page } = tab;
  await tab.open('#/analyse?rule=renju&moves=h8h9i9');
  await tab.read('Kagetsu (D4)');
  await tab.see('.candidate.first');
  await page.locator('.score').first().hover();
  await tab.see('.imagined.white');
  await page.getByLabel('Engine').click();

  await page.keyboard.press('ArrowLeft');
  await tab.waitForStones(2);
  await tab.place('i8');
  await tab.read('Ugetsu (D6)');
  await page.getByLabel('Comment on this position').fill('Rain ] moon');
  await tab.point('c3').click({ button: 'right' });
  await tab.press('Make this the main line');
  await page.waitForURL(/moves=h8h9i8&game=/);

  const [before] = await Promise.all([tab.point('i8').boundingBox(), tab.point('h8').hover()]);
  await tab.press('Rotate the board');
  assert.deepEqual(await tab.point('h9').boundingBox(), before);
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Enter');
  await tab.see('.stone.white[data-at=h7]');

  await tab.press('Export');
  const exported = (format) => tab.download(() => page.getByText(`.${format}`).click());
  assert.match(await exported('sgf'), /\(;B\[ih\]C\[Rain \\\] moon\]CR\[cm\].*\(;B\[ig\]/s);
  assert.match(await exported('txt'), /h8 ?h9 ?i8 ?h7/);
  assert.match(await exported('psq'), /^Piskvorky 15x15/);
  assert.match(await exported('lib'), /RenLib/);
  assert.match(await exported('svg'), /<svg/);
});

scenario(
  'overlays draw threats, grades with their windows, the policy and defences',
  async (tab) => {
    await tab.open('#/analyse?black=l13h12j12i10i9&white=i13i11');
    await tab.press('Threats');
    await tab.see('.threat.black[data-at=k12]:has-text("3+3")');
    await tab.press('Predict low');
    await tab.see('.grade[data-at=j11]:has-text("108")');
    await tab.point('j11').hover();
    await tab.read('j11 has grade 108');
    assert.equal(await tab.page.locator('.stroke.window').count(), 3);
    await tab.press('Policy');
    await tab.see('.policy.likely');
    await tab.open('#/analyse?black=g8h8i8&turn=white');
    await tab.press('Defences');
    await tab.see('.defence');
    assert.deepEqual(await tab.pointsOf('.defence'), ['f8', 'j8']);
    await tab.press('Play the most even move');
    await tab.see('.stone.white');
  },
);

scenario('a position is set up and proved, and no defence holds', async (tab) => {
  await tab.open('#/analyse');
  await tab.press('Set up');
  await tab.place('g8 h8 i9 i10');
  await tab.press('Analyse');
  await tab.press('Prove it');
  await tab.read('Proved: Black wins');
  const proof = JSON.parse(await tab.download(() => tab.press('Download the proof')));
  assert.equal(proof.format, 'fivefold-proof');

  await tab.press('Try to defend');
  await tab.waitForStones(5);
  await tab.place('a1');
  await tab.waitForStones(7);
  await tab.place('a3');
  await tab.read('The proof holds.');
  await tab.press('Take back');
  await tab.waitForStones(7);
  await tab.press('Previous move');
  await tab.page.waitForTimeout(600); // Longer than the proof takes to answer.
  await tab.press('Previous move');
  await tab.waitForStones(5);
});

scenario('a large library opens folded', async (tab) => {
  await tab.open();
  await tab.drop('library.sgf', largeLibrary());
  await tab.see('.branch');
  await tab.page.keyboard.press('ArrowRight');
  await tab.page.keyboard.press('ArrowDown');
  await tab.see('.stone[data-at=e14]');
  await tab.page.keyboard.press('End');
  await tab.waitForStones(13);
  assert.ok((await tab.page.locator('.move').count()) < 100);
});

scenario(
  'bad links and records are refused with the cause',
  async (tab) => {
    await tab.open('#/analyse?moves=h8z99');
    await tab.read('wrong at “z99”');
    await tab.drop('notes.doc', 'These are not moves.');
    await tab.see('.notice-error:has-text("notes.doc")');
  },
  { expected: /status of 400/ },
);

scenario('the engine waits for the solver only in the position being solved', async (tab) => {
  await tab.open('#/analyse?moves=h8i9');
  await tab.press('Prove it');
  await tab.read('The engine waits for the solver');
  await tab.place('c3');
  await tab.read(/Depth \d/);
  await tab.press('Show its position');
  await tab.waitForStones(2);
});

scenario(
  'a branch shows beside the disc of the best move, and an export has its title',
  async (tab) => {
    await tab.open('#/analyse');
    await tab.drop('x.sgf', '(;GM[4]GN[Threes: a/b]AB[gh][hh][ih](;B[fh])(;B[jh]))');
    await tab.press('First move');
    await tab.see('.candidate.first');
    const [best] = await tab.pointsOf('.candidate.first');
    await tab.see(`.candidate ~ * .aside, g:has(.candidate) ~ g .branch[data-at=${best}] .aside`);
    await tab.press('Export');
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.page.getByText('.sgf').click(),
    ]);
    assert.equal(download.suggestedFilename(), 'Threes  a b.sgf');
  },
);

scenario(
  'the proof that Black wins beats a defence from the empty board, over a reload',
  async (tab) => {
    await tab.open('#/analyse');
    await tab.press('Try to beat the proof that Black wins');
    await tab.waitForStones(1);
    await tab.place('a1');
    await tab.waitForStones(3);
    await tab.reload();
    for (const corner of ['o1', 'a15', 'o15', 'a2', 'o2', 'a14', 'o14', 'b1', 'n1', 'b15']) {
      await tab.page.getByText(/The proof holds|Play any move/).waitFor();
      const stones = (await tab.pointsOf('.stone')).length;
      if (await tab.page.getByText('The proof holds.').count()) break;
      await tab.place(corner);
      await tab.waitForStones(stones + 2);
      await tab.page.waitForTimeout(300); // For the referee's word on a five.
    }
    await tab.read('The proof holds.');
  },
);
