// The npm package in lib/, under Node and in a browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Engine } from '../../lib/node.js';
import { inWeb } from '../tools/bundle.js';
import { serveFiles } from '../tools/file-server.js';
import { launchBrowser, PROGRAM, Tab } from './harness.js';

const WIN = { moves: 'h8 a1 i8 a5 j9 a9 j10 a13' };
const engine = await Engine.create();

test('it searches the same nodes as the native program', async () => {
  const native = JSON.parse(
    execFileSync(PROGRAM, ['api', '--threads', '1'], { input: '{"op": "bench", "nodes": 2000}' }),
  );
  assert.equal((await engine.bench({ nodes: 2000 })).nodes, native.result.nodes);
});

test('a proof is found and checked, as text and as bytes', async () => {
  const { proof } = await engine.solve({ position: WIN, mode: 'vct' });
  assert.equal((await engine.verify({ proof })).valid, true);
  assert.equal(
    (await engine.verify({ proof: readFileSync(inWeb('../tests/fixtures/proof-v2.json')) })).lemmas,
    1,
  );
});

test('a refusal names its cause', async () => {
  await assert.rejects(engine.judge({ position: { moves: 'h8 h8' } }), {
    name: 'Refusal',
    message: /h8 is already occupied/,
  });
});

test('old encodings are read', async () => {
  const text = Buffer.from('(;GM[4]PB[\xc0\xee\xb0\xd7];B[hh])', 'latin1');
  assert.equal((await engine.import({ text, encoding: 'gbk' })).game.black, '李白');
});

for (const threads of [1, 2]) {
  test(`a search with ${threads} threads reports, and is aborted`, async () => {
    const own = await Engine.create({ threads });
    const stop = new AbortController();
    const endless = { position: { moves: 'h8 i9' }, time: 3600 };
    await assert.rejects(
      own.analyze(endless, { signal: stop.signal, onProgress: () => stop.abort() }),
      { name: 'AbortError' },
    );
    assert.equal((await own.analyze({ ...endless, depth: 3 })).depth, 3);
    assert.equal((await own.solve({ position: WIN, mode: 'full' })).result, 'win');
    own.close();
    await assert.rejects(own.info(), /closed/);
  });
}

test('a book is a file that the native program reads', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-package-'));
  const book = join(folder, 'my.book');
  await (await Engine.create({ book })).bookAdd({ text: '(;GM[4];B[hh];W[ig])' });
  const shown = JSON.parse(execFileSync(PROGRAM, ['book', 'show', book, '--json']));
  assert.equal(shown.moves[0].move, 'h8');
  rmSync(folder, { recursive: true });
});

test('the page is playable within 8 MB', () => {
  const names = [
    'index.html',
    'app.js',
    'app.css',
    'browser-worker.js',
    'engine-threads.js',
    'engine-threads.wasm',
  ];
  const bytes = names.reduce((sum, name) => sum + statSync(inWeb(`../build-site/${name}`)).size, 0);
  assert.ok(bytes <= 8e6, `${bytes} bytes`);
});

test('the element shows a game and a file, and sets a puzzle', async () => {
  const { server, url } = await serveFiles(inWeb('..'));
  const browser = await launchBrowser();
  try {
    const tab = new Tab(await browser.newPage(), { url });
    await tab.page.goto(`${url}examples/blog.html`);
    const [game, puzzle] = ['#game', '#puzzle'].map((id) => tab.page.locator(id));
    await game.getByLabel('Previous move').click();
    await game.getByText('8 / 9').waitFor();
    await game.evaluate((board) => board.setAttribute('src', 'data:,(;GM[4];B[hh];W[aa])'));
    await game.getByText('2 / 2 a15').waitFor();
    await game.evaluate((board) => {
      board.removeAttribute('src');
      board.setAttribute('moves', 'h8 z9');
    });
    await game.getByText('z9 is not an empty point').waitFor();

    for (const [point, verdict] of [
      ['a1', 'does not win'],
      ['i8', 'Right'],
    ]) {
      await puzzle.locator(`[data-point=${point}]`).click();
      await puzzle.getByText(verdict).waitFor();
    }
    assert.deepEqual(tab.errors, []);
  } finally {
    await browser.close();
    server.close();
  }
});
