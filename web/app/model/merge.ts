import type { NodeDocument } from '../../engine/types';
import { addNode, detach, endAt, type Game, type GameNode, pathTo } from './game';
import { matchNote } from './match';
import { eventsOf } from './played';

// Carries the difference between two versions of a game over to a third. That takes in another
// tab's edits, and undoes or redoes one's own.

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const startsWith = (list: string[], start: string[]): boolean =>
  start.every((item, i) => list[i] === item);

/** A library may list one move twice, so a key counts its repeats. */
function childrenByKey(node: GameNode | undefined): Map<string, GameNode> {
  const children = new Map<string, GameNode>();
  for (const child of node?.children ?? []) {
    let key = `${child.data.side} ${child.data.move}`;
    while (children.has(key)) key += '+';
    children.set(key, child);
  }
  return children;
}

/** A node's place, which holds in any version of its game. */
export function keysTo(node: GameNode): string[] {
  return pathTo(node).flatMap((step) =>
    [...childrenByKey(step.parent ?? undefined)].flatMap(([key, child]) =>
      child === step ? key : [],
    ),
  );
}

/** As far as the tree has them. */
export function followKeys(root: GameNode, keys: string[]): GameNode {
  let node = root;
  for (const key of keys) {
    const next = childrenByKey(node).get(key);
    if (!next) break;
    node = next;
  }
  return node;
}

/** Whether there is a move or a comment at or under the node that its older version lacks. */
function hasGrown(top: GameNode, older: GameNode): boolean {
  const pairs: [GameNode, GameNode | undefined][] = [[top, older]];
  for (const [node, old] of pairs) {
    if (!old || (node.data.comment && node.data.comment !== old.data.comment)) return true;
    const oldChildren = childrenByKey(old);
    for (const [key, child] of childrenByKey(node)) pairs.push([child, oldChildren.get(key)]);
  }
  return false;
}

function mergeFields<Fields extends object>(own: Fields, from: Fields, to: Fields): void {
  for (const key of Object.keys({ ...from, ...to }) as (keyof Fields)[]) {
    if (!isSame(from[key], to[key])) own[key] = to[key];
  }
}

/** Where both sides have written, both texts stay. */
function mergedComment(own = '', from = '', to = ''): string {
  if (own === from) return to;
  if (from === to || own.includes(to)) return own;
  return to.includes(own) ? to : `${own}\n${to}`;
}

function mergeData(own: NodeDocument, from: NodeDocument, to: NodeDocument): void {
  const comment = mergedComment(own.comment, from.comment, to.comment) || undefined;
  const properties = own.properties ?? {};
  mergeFields(properties, from.properties ?? {}, to.properties ?? {});
  mergeFields(own, from, to);
  Object.assign(own, { comment, properties });
  if (Object.keys(properties).length === 0) own.properties = undefined;
}

/** What one side deleted stays if the other has added to it, or if it is `kept`. */
function mergeTrees(root: GameNode, fromRoot: GameNode, toRoot: GameNode, kept: Set<GameNode>) {
  const pending: [GameNode, GameNode | undefined, GameNode][] = [[root, fromRoot, toRoot]];
  for (const [own, from, to] of pending) {
    mergeData(own.data, from?.data ?? {}, to.data);
    const [owns, olds, news] = [childrenByKey(own), childrenByKey(from), childrenByKey(to)];
    for (const [key, child] of news) {
      const [mine, old] = [owns.get(key), olds.get(key)];
      if (mine) pending.push([mine, old, child]);
      else if (!old || kept.has(child) || hasGrown(child, old)) {
        const added = addNode(own, { move: child.data.move, side: child.data.side });
        owns.set(key, added);
        pending.push([added, undefined, child]);
      }
    }
    for (const [key, old] of olds) {
      const mine = owns.get(key);
      if (mine && !news.has(key) && !kept.has(mine) && !hasGrown(mine, old)) detach(mine);
    }
    const order = [...news.keys()];
    if (
      startsWith(
        order,
        [...olds.keys()].filter((key) => news.has(key)),
      )
    )
      continue;
    const ranks = new Map(order.map((key, i) => [owns.get(key), i]));
    own.children.sort((a, b) => (ranks.get(a) ?? order.length) - (ranks.get(b) ?? order.length));
  }
}

/** The version whose played moves and result stand, or null if they contradict each other. */
function furthest(game: Game, from: Game, to: Game): Game | null {
  const [own, old, fresh] = [eventsOf(game), eventsOf(from), eventsOf(to)];
  if (isSame(own, old) || isSame(own, fresh)) return to;
  if (isSame(old, fresh) || startsWith(own, fresh)) return game;
  return startsWith(fresh, own) ? to : null;
}

/** Changes `game` as `from` was changed into `to`. False, with nothing changed, if it cannot be. */
export function applyChanges(game: Game, from: Game, to: Game): boolean {
  const leader = furthest(game, from, to);
  if (!leader || game.rule !== to.rule || game.size !== to.size) return false;
  const { root, details } = game;
  const [match, result] = [matchNote.read(root), details.result];
  const played = leader.end && keysTo(leader.end);
  const ends = played && leader.end ? [leader.end, followKeys(root, played)] : [];

  mergeTrees(root, from.root, to.root, new Set(ends.flatMap(pathTo)));
  mergeFields(details, from.details, to.details);
  game.end = null;
  if (played) endAt(game, followKeys(root, played));
  if (played && leader === game) {
    details.result = result;
    if (match) matchNote.write(root, match);
  }
  return true;
}
