// The API from outside: through each way in, and against docs/openapi.json.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv/dist/2020.js';
import { PROGRAM, Server } from './harness.js';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const textOf = (path) => readFileSync(inRepository(path), 'utf8');
const CALL = process.env.FIVEFOLD_CALL ?? inRepository('build/tests/call');
const WIN = 'h8 a1 i8 a5 j9 a9 j10 a13';

const timeless = (text) => JSON.parse(text, (key, value) => (key === 'seconds' ? 0 : value));

function answersTo(lines, ...options) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)));
  const output = execFileSync(PROGRAM, ['api', ...options], { input: input.join('\r\n') });
  return output.toString().trimEnd().split('\n').map(timeless);
}

function withServer(name, body) {
  test(name, async () => {
    const server = await new Server().start();
    try {
      await body(server);
    } finally {
      await server.dispose();
    }
  });
}

withServer('one request gets one answer through all four ways in', async (server) => {
  const cases = [
    ['analyze', 'h8 i9 g7', { nodes: 3000, lines: 2 }, '--nodes 3000 --lines 2'],
    ['analyze', 'h8 a1 i8 a5 j8 a9', { nodes: 500 }, '--nodes 500'],
    ['analyze', 'h8 i9', { depth: 5 }, '--depth 5'],
    ['solve', WIN, { mode: 'vct', nodes: 100_000 }, '--mode vct --nodes 100000 --threads 1'],
    ['judge', WIN, {}, ''],
    ['threats', WIN, { explain: 'j8' }, '--explain j8'],
  ];
  const bodies = cases.map(([, moves, more]) => ({ position: { moves }, ...more }));
  const byLines = answersTo(
    cases.map(([op], i) => ({ op, ...bodies[i] })),
    '--threads',
    '1',
  );
  for (const [i, [op, moves, , flags]] of cases.entries()) {
    const { result } = byLines[i];
    assert.deepEqual(timeless(execFileSync(CALL, [op, JSON.stringify(bodies[i])])), result);

    const body = JSON.stringify({ ...bodies[i], fresh: true });
    const reply = await fetch(`${server.url}api/${op}`, { method: 'POST', body });
    const last = timeless((await reply.text()).trimEnd().split('\n').at(-1));
    assert.deepEqual(op === 'judge' ? last : (last.result ?? last), result);

    const { proof, ...printed } = result; // The command writes a proof to a file.
    const words = [op, moves, '--json', ...flags.split(' ').filter(Boolean)];
    assert.deepEqual(timeless(execFileSync(PROGRAM, words)), printed);
    assert.equal(Boolean(proof), op === 'solve');
  }
});

withServer('a client that has finished sending still gets its answer', async (server) => {
  const body = JSON.stringify({ position: { moves: 'h8' }, time: 0.3 });
  const socket = connect({ host: '127.0.0.1', port: server.port, allowHalfOpen: true });
  const head = `Host: 127.0.0.1:${server.port}\r\nContent-Length: ${body.length}`;
  socket.end(`POST /api/analyze HTTP/1.1\r\n${head}\r\n\r\n${body}`);
  let answer = '';
  for await (const chunk of socket) answer += chunk;
  assert.match(answer, /"result":\{"best":"/);
});

withServer('puzzles are sought only in games that exist, and in at most 50', async (server) => {
  const status = async (games) =>
    (await fetch(`${server.url}api/puzzles`, { method: 'POST', body: JSON.stringify({ games }) }))
      .status;
  assert.deepEqual([await status(['none']), await status(Array(51).fill('none'))], [404, 400]);
});

test('lines are answered in order, and a bad one costs only itself', () => {
  const slow = { op: 'analyze', position: { moves: 'h8 i9' }, nodes: 20_000 };
  const lines = [
    { id: 1, ...slow },
    '{"id": 2',
    '',
    { id: 'x', op: 'fly' },
    { id: 4, op: 'judge' },
    '[]',
    { id: [6], ...slow },
  ];
  const answers = answersTo(lines, '--threads', '2');
  assert.deepEqual(
    answers.map(({ id }) => id),
    [1, null, 'x', 4, null, [6]],
  );
  assert.match(answers[1].error, /not JSON/);
  assert.match(answers[2].error, /^'fly' is not an operation/);
  assert.equal(answers[3].error, "'position' must be given");
  assert.deepEqual(answers[5].result, answers[0].result);
  assert.equal(
    spawnSync(CALL, ['games/list', '{}']).stdout.toString(),
    'this program keeps no games\n',
  );
});

withServer('every operation is in the OpenAPI file, and answers as it says', async (server) => {
  const openapi = await (await fetch(`${server.url}api/openapi.json`)).json();
  const ajv = new Ajv({ strict: false }).addSchema({ components: openapi.components }, 'api');
  const described = openapi.components.schemas.Operations.properties;
  const game = JSON.parse(textOf('tests/fixtures/game-v1.json'));
  const proof = textOf('tests/fixtures/proof-v1.json');
  const search = { position: { moves: WIN }, nodes: 2000 };
  const requests = {
    info: {},
    judge: { position: { moves: ['h8', 'h9', 'i9'], rule: 'renju' } },
    threats: { ...search, explain: 'j8' },
    policy: search,
    'proof/answer': { proof },
    reasons: { reasons: [], side: 'black', language: 'zh' },
    analyze: search,
    move: search,
    swap2: { position: {}, nodes: 500 },
    advise: { position: { opening: 'taraguchi-10', actions: 'kagetsu g9' }, nodes: 2000 },
    solutions: search,
    balance: search,
    solve: search,
    defences: search,
    verify: { proof },
    review: { game, nodes: 200 },
    'puzzles/starter': {},
    import: { text: 'h8 i9' },
    export: { game, format: 'lib' },
    'games/save': { name: 'one', game },
    'games/list': {},
    'games/load': { name: 'one' },
    puzzles: {},
    'games/revision': { name: 'one' },
    'games/delete': { name: 'one' },
    'games/restore': { name: 'one' },
    'book/add': { text: '(;GM[4]PB[Ann]RE[B+R];B[hh];W[ig];B[ii])' },
    'book/add-saved': {},
    'book/comment': { position: { moves: 'h8' }, comment: 'The centre' },
    'book/grow': { position: { moves: 'h8' }, time: 0.05, nodes: 500 },
    'book/prove': search,
    'games/export': {},
    bench: { nodes: 100 },
    'book/show': { position: {} },
    'book/games': { position: {} },
    'book/game': { game: 1 },
    'book/player': { player: 'ann' },
    'book/export': { position: {}, format: 'db' },
  };
  const lines = [
    ...Object.entries(requests).map(([op, request]) => ({ id: op, op, ...request })),
    { op: '?' },
  ];
  const answers = answersTo(lines, '--threads', '1', '--data', server.folder);
  const known = answers.pop().error.split('use ')[1].split(', ').sort();
  assert.deepEqual(Object.keys(described).sort(), known);
  assert.deepEqual(Object.keys(requests).sort(), known);
  for (const { id, result, error } of answers) {
    for (const [part, value] of [
      ['request', requests[id]],
      ['result', result],
    ]) {
      const isValid = ajv.validate(`api${described[id].properties[part].$ref}`, value);
      assert.ok(isValid, `${id}'s ${part}: ${error ?? ajv.errorsText()}`);
    }
  }
  const { bytes } = answers.find(({ id }) => id === 'export').result;
  assert.equal(answersTo([{ op: 'import', bytes }])[0].result.format, 'lib');
});
