// The page's model and its layers, with no browser and no server.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const web = fileURLToPath(new URL('..', import.meta.url));
const modules = [
  'address',
  'game',
  'marks',
  'match',
  'merge',
  'notes',
  'opening',
  'played',
  'position',
].map((name) => `app/model/${name}`);
const { outputFiles } = await build({
  stdin: {
    contents: [...modules, 'board/notation', 'app/i18n/chinese-causes', 'app/i18n/chinese-messages']
      .map((name) => `export * from './${name}';`)
      .join(''),
    resolveDir: web,
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const model = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const gameOf = (moves, more = {}) =>
  model.gameFromPosition({
    ...model.emptyBoard('renju', '15x15'),
    moves: model.splitPoints(moves),
    ...more,
  });
const mainLine = (game) =>
  model
    .mainMoves(game)
    .map(({ data }) => data.move)
    .join(' ');

test('points are read however they are typed', () => {
  assert.deepEqual(model.splitPoints('H8,i9a11 pass'), ['h8', 'i9', 'a11', 'pass']);
  assert.deepEqual(model.coordinatesOf('aa32'), { x: 26, y: 31 });
  assert.equal(model.isOnBoard('p1', model.parseSize('15')), false);
});

test('a variation can be added, promoted and deleted', () => {
  const game = gameOf('h8 i9 g7');
  const end = model.addLine(model.follow(game.root, ['h8']), ['h9', 'j10'], 'white');
  assert.equal(mainLine(game), 'h8 i9 g7');
  assert.equal(model.promotable(game, end).length, 1);
  model.promote(game, end);
  assert.equal(mainLine(game), 'h8 h9 j10');
  model.detach(end.parent);
  assert.equal(mainLine(game), 'h8 i9 g7');
});

const copyOf = (game) => model.readGame(JSON.parse(JSON.stringify(model.documentOf(game))));

function playedGame(moves) {
  const game = gameOf(moves);
  model.setPlayed(game, true);
  return game;
}

test('analysis after the end of a played game is no part of it, for any reader', () => {
  const game = playedGame('h8 i9');
  model.promote(game, model.addLine(game.end, ['g7', 'f6'], 'black'));
  model.promote(game, model.addLine(game.root, ['a1'], 'black'));
  assert.equal(mainLine(game), 'h8 i9');
  assert.equal(mainLine(model.gameFromDocument(model.documentOf(game))), 'h8 i9');
  assert.deepEqual(model.documentOf(copyOf(game)), model.documentOf(game));
});

test('changes from elsewhere are merged, unless they contradict the played moves', () => {
  const base = playedGame('h8 i9');
  model.addLine(base.root, ['a1', 'a2'], 'black');
  model.addLine(base.root, ['b1'], 'black');
  const [own, theirs] = [copyOf(base), copyOf(base)];
  model.addLine(model.follow(own.root, ['b1']), ['b2'], 'white');
  own.end.data.comment = 'mine';
  theirs.end.data.comment = 'theirs';
  for (const move of ['a1', 'b1']) model.detach(model.follow(theirs.root, [move]));
  model.endAt(theirs, model.addLine(theirs.end, ['g7'], 'black'));

  assert.ok(model.applyChanges(own, base, theirs));
  assert.equal(mainLine(own), 'h8 i9 g7');
  assert.equal(own.end.parent.data.comment, 'mine\ntheirs');
  const moves = model.subtree(own.root).flatMap(({ data }) => data.move ?? []);
  assert.deepEqual(moves.sort(), ['b1', 'b2', 'g7', 'h8', 'i9']);
  assert.equal(model.applyChanges(playedGame('h8 i9 c3'), base, theirs), false);
});

test('a position is found after a set-up in the middle of a game', () => {
  const game = gameOf('h8');
  const setUp = model.addNode(model.endOf(game.root), { white: ['a1'], turn: 'black' });
  const node = model.addLine(setUp, ['c3'], 'black');
  assert.equal(model.findPosition(game, model.positionAt(game, node).document), node);
  assert.equal(model.findPosition(game, model.parseAddress('#/?moves=h8i9').position), undefined);
});

test('a game comes back whole from its document, at any depth', () => {
  const game = gameOf('pass '.repeat(30_000));
  model.addLine(game.root, ['h8'], 'black').data.comment = 'aside';
  const document = model.documentOf(game);
  assert.equal(document.nodes.length, 30_002);
  assert.deepEqual(model.documentOf(model.gameFromDocument(document)), document);
});

test('a position has its set-up, its numbered moves and the side to move', () => {
  const game = gameOf('i9 pass', { black: ['h8'], turn: 'white' });
  const { stones, turn, document } = model.positionAt(game, model.endOf(game.root));
  assert.deepEqual(
    [...stones],
    [
      ['h8', { color: 'black' }],
      ['i9', { color: 'white', number: 1 }],
    ],
  );
  assert.equal(turn, 'white');
  assert.deepEqual([document.black, document.moves], [['h8'], ['i9', 'pass']]);
});

test('an address keeps its position, and a bad one names its fault', () => {
  const hash = '#/analyse?rule=renju&size=20x10&black=a1&turn=white&moves=h8i9&game=x+y';
  assert.equal(model.formatAddress(model.parseAddress(hash)), hash);
  assert.throws(() => model.parseAddress('#/analyse?moves=h8h8'), /h8/);
  assert.throws(() => model.parseAddress('#/analyse?size=99'), /size=99/);
});

test('a mark goes through every kind, and then away', () => {
  const { root } = gameOf('');
  const kinds = [1, 2, 3, 4, 5].map(() => {
    model.cycleMark(root, 'h8');
    return Object.keys(root.data)
      .filter((kind) => root.data[kind]?.includes('h8'))
      .join();
  });
  assert.deepEqual(kinds, ['circles', 'triangles', 'squares', 'crosses', '']);
});

test('a note that is damaged, or of a later version, is not read', () => {
  const { root } = gameOf('');
  model.evaluationNote.write(root, { black: 0.5, depth: 3 });
  assert.equal(model.evaluationNote.read(root).depth, 3);
  for (const text of ['{', '{"version":2,"black":0.5}', '{"version":1,"black":7}']) {
    root.data.properties.FFE = [text];
    assert.equal(model.evaluationNote.read(root), null);
  }
});

test('actions are followed as far as the moves agree with them', () => {
  const actions = 'h8 swap h9 keep i9 keep g9 offer:i7,j10 pick:i7'.split(' ');
  const along = (moves) => model.actionsAlong(actions, moves.split(' ')).join(' ');
  assert.equal(along('h8 h9'), 'h8 swap h9');
  assert.equal(along('h8 h9 j10 g7'), 'h8 swap h9 keep j10 g7');
  assert.equal(along('h8 h9 i9 g9 i7 a1'), `${actions.join(' ')} a1`);
  assert.equal(model.colorAfter('black', actions), 'white');
});

function sourcesUnder(folder) {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory() ? sourcesUnder(path) : [[path, readFileSync(path, 'utf8')]];
  });
}

test('only the engine speaks HTTP, and only the app knows the app', () => {
  const matching = (folders, pattern) =>
    folders
      .flatMap((name) => sourcesUnder(join(web, name)))
      .filter(([, text]) => pattern.test(text))
      .map(([path]) => path);
  assert.deepEqual(matching(['app', 'board'], /\bfetch\(|XMLHttpRequest/), []);
  assert.deepEqual(matching(['board', 'engine'], /from '\.\.\/app\//), []);
  assert.deepEqual(matching(['engine'], /from '\.\.\/board\//), []);
});

test('the server’s messages are put into Chinese, and names stay', () => {
  for (const [english, chinese] of [
    [
      'a: b.sgf:1: h8 is already occupied; its line of play ends there',
      'a：b.sgf:1：h8 已有棋子；该变化到此为止',
    ],
    [
      "'the rule' is not a point: write a column and a row, as in h8",
      '“the rule”不是棋盘上的点，请写成 h8 的形式',
    ],
    ['x.sgf: cannot be written: Permission denied', 'x.sgf：无法写入：没有权限'],
    [
      'a1 is not allowed now: player 2 must place stone 2 in the central 3×3',
      '现在不能 a1，棋手 2 应当把第 2 手下在中央 3×3 之内',
    ],
    ['the rule; the players; variations', '规则；棋手；变化'],
  ]) {
    assert.equal(model.causeInChinese(english), chinese);
  }
});

test('every message that can reach the page has its Chinese', () => {
  const folders = ['api', 'base', 'book', 'engine', 'game', 'record', 'solve', 'study'];
  const call =
    /\b(?:InputError|Refusal|warn|remark|fail|refuse|add_if)\(((?:"(?:[^"\\]|\\.)*"|'.'|[^;"])*);/g;
  const known = Object.keys(model.MESSAGES).join('\n');
  const clauses = folders
    .flatMap((name) => sourcesUnder(join(web, '../src', name)))
    .filter(([path]) => !path.includes('windows'))
    .flatMap(([, text]) => [...text.matchAll(call)])
    .flatMap(([, words]) => [...words.replace(/"\s+"/g, '').matchAll(/"((?:[^"\\]|\\.)*)"/g)])
    .flatMap(([, literal]) => literal.split(/\{\}|[:;] /))
    .map((clause) => clause.trim())
    .filter((clause) => /\w \w/.test(clause) && !clause.startsWith('SELECT'));
  assert.ok(clauses.length > 150);
  assert.deepEqual(
    clauses.filter((clause) => !known.includes(clause)),
    [],
  );
});
