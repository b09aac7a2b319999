import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { Server } from './harness.js';

/** The page's own readers of its private SGF properties. */
function importNotes() {
  const contents = "export * from './notes'; export * from './match';";
  const resolveDir = fileURLToPath(new URL('../app/model', import.meta.url));
  const stdin = { contents, resolveDir };
  const [bundle] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}

test('a game saved with notes of version 1 always opens', async () => {
  const { evaluationNote, matchNote, reviewNote, summaryNote } = await importNotes();
  const body = readFileSync(new URL('../../tests/fixtures/board-v1.sgf', import.meta.url));
  const server = await new Server().start();
  try {
    const { game } = await (
      await fetch(`${server.url}api/import`, { method: 'POST', body })
    ).json();
    const nodes = game.nodes.map((data) => ({ data }));
    assert.deepEqual(matchNote.read(nodes[0]).clock, { black: 280, white: 295, increment: 2 });
    assert.equal(summaryNote.read(nodes[0]).turning_point, 6);
    assert.equal(evaluationNote.read(nodes[1]).black, 0.75);
    assert.equal(reviewNote.read(nodes[9]).forced, 'five');
  } finally {
    await server.dispose();
  }
});
