import { moverAt } from '../../board/notation';
import type {
  Color,
  GameDetails,
  GameDocument,
  NodeDocument,
  Point,
  PositionDocument,
  Rule,
} from '../../engine/types';

// A library can be very deep, so nothing here recurses.

export interface GameNode {
  readonly parent: GameNode | null;
  /** The first is the main line. */
  readonly children: GameNode[];
  /** Moves from the root, this one included. */
  readonly number: number;
  readonly data: NodeDocument;
}

export interface Game {
  readonly rule: Rule;
  readonly size: string;
  readonly root: GameNode;
  details: GameDetails;
  /** The last node of a game that was played. The way to it is fixed, and the rest is analysis. */
  end: GameNode | null;
}

export function addNode(parent: GameNode | null, data: NodeDocument): GameNode {
  const node = { parent, children: [], number: (parent?.number ?? 0) + (data.move ? 1 : 0), data };
  parent?.children.push(node);
  return node;
}

/** The child with this move, which is added if it is new. */
export function childWith(parent: GameNode, move: Point, side: Color): GameNode {
  const known = parent.children.find(({ data }) => data.move === move && data.side === side);
  return known ?? addNode(parent, { move, side });
}

/** Returns the last node. */
export function addLine(start: GameNode, line: Point[], first: Color): GameNode {
  return line.reduce((node, move, i) => childWith(node, move, moverAt(first, i)), start);
}

export function detach(node: GameNode): void {
  const siblings = node.parent?.children ?? [];
  if (siblings.includes(node)) siblings.splice(siblings.indexOf(node), 1);
}

/** The steps on the way to the node that come after a sibling, unless that one was played. */
export function promotable({ end }: Game, node: GameNode): GameNode[] {
  const passed = new Set(end?.parent ? pathTo(end.parent) : []);
  return pathTo(node).filter(
    (step) => step.parent && step.parent.children[0] !== step && !passed.has(step.parent),
  );
}

/** Makes the line through this node the main one, or else the first of the analysis. */
export function promote(game: Game, node: GameNode): void {
  for (const step of promotable(game, node)) {
    detach(step);
    step.parent?.children.unshift(step);
  }
}

/** From the root to the node. */
export function pathTo(node: GameNode): GameNode[] {
  const path: GameNode[] = [];
  for (let step: GameNode | null = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

/** The node and its first descendants. */
export function lineFrom(node: GameNode): GameNode[] {
  const line: GameNode[] = [];
  for (let step: GameNode | undefined = node; step; step = step.children[0]) line.push(step);
  return line;
}

export function endOf(node: GameNode): GameNode {
  return lineFrom(node).at(-1) ?? node;
}

export function mainLine({ root, end }: Game): GameNode[] {
  return end ? pathTo(end) : lineFrom(root);
}

export function mainMoves(game: Game): GameNode[] {
  return mainLine(game).filter(({ data }) => data.move);
}

export function isPlayed({ end }: Game, node: GameNode): boolean {
  return end !== null && pathTo(end).includes(node);
}

/** Makes the way to this node the game as it was played. */
export function endAt(game: Game, node: GameNode): void {
  game.end = null;
  promote(game, node);
  game.end = node;
}

/** The node and all under it, each after its parent and its elder siblings. */
export function subtree(top: GameNode): GameNode[] {
  const nodes = [top];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

/** As far as the tree has these moves. */
export function follow(root: GameNode, moves: Point[]): GameNode {
  let node = root;
  for (const move of moves) {
    while (node.children[0] && !node.children.some(({ data }) => data.move)) {
      node = node.children[0];
    }
    const next = node.children.find(({ data }) => data.move === move);
    if (!next) break;
    node = next;
  }
  return node;
}

export function gameFromPosition({
  rule,
  size,
  black,
  white,
  turn,
  moves,
}: PositionDocument): Game {
  const isSetUp = black.length + white.length > 0 || turn === 'white';
  const root = addNode(null, isSetUp ? { black, white, turn } : {});
  addLine(root, moves ?? [], turn);
  const details = {
    black: '',
    white: '',
    title: '',
    event: '',
    date: '',
    result: null,
    opening_moves: 0,
    opening_rule: 'free',
    actions: '',
  };
  return { rule, size, root, details, end: null };
}

export function gameFromDocument(document: GameDocument): Game {
  const { rule, size, black, white, title, event, date, result } = document;
  const { opening_moves, opening_rule, actions } = document;
  const nodes: GameNode[] = [];
  for (const { parent, ...data } of document.nodes) {
    nodes.push(addNode(nodes[parent ?? nodes.length - 1] ?? null, data));
  }
  const root = nodes[0] ?? addNode(null, {});
  const details = {
    black,
    white,
    title,
    event,
    date,
    result,
    opening_moves,
    opening_rule,
    actions,
  };
  return { rule, size, root, details, end: null };
}

function documentWith(game: Game, nodes: GameNode[]): GameDocument {
  const numbers = new Map(nodes.map((node, i) => [node, i]));
  return {
    version: 1,
    rule: game.rule,
    size: game.size,
    ...game.details,
    nodes: nodes.map(({ parent, data }) =>
      parent ? { parent: numbers.get(parent), ...data } : data,
    ),
  };
}

/** An empty node ends a played game, so that no program takes its analysis for more moves. */
export function documentOf(game: Game): GameDocument {
  const nodes = subtree(game.root);
  const { end } = game;
  if (end?.children[0]) {
    nodes.splice(nodes.indexOf(end) + 1, 0, { ...end, parent: end, children: [], data: {} });
  }
  return documentWith(game, nodes);
}

export function mainLineDocument(game: Game): GameDocument {
  return documentWith(game, mainLine(game));
}
