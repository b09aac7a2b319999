import type { VNode } from 'preact';
import type { Texts } from '../../i18n/english';
import { type GameNode, lineFrom, pathTo } from '../../model/game';
import type { OpenGame } from '../../state/open-game';
import { useCurrentInView, useTexts } from '../../ui/hooks';
import { MoveChip } from '../parts/MoveChip';

/** A larger tree is unfolded only along the way to the current move, so its size does not matter. */
const MOST_UNFOLDED_NODES = 300;
/** Of a very long line, only this many moves either side of the current one are listed. */
const REACH = 400;
const LONGEST_COMMENT = 240;

interface Scope {
  current: GameNode;
  /** Of the game as played. All that follows it is a variation. */
  end: GameNode | null;
  /** Null if everything is unfolded. */
  path: Set<GameNode> | null;
  texts: Texts;
  onPick: (node: GameNode) => void;
}

function chip(node: GameNode, { current, texts, onPick }: Scope, isFolded = false): VNode {
  return (
    <MoveChip
      node={node}
      isCurrent={node === current}
      isFolded={isFolded}
      texts={texts}
      onPick={onPick}
    />
  );
}

function variations(starts: GameNode[], scope: Scope): VNode {
  const isUnfolded = (node: GameNode): boolean => scope.path?.has(node) ?? true;
  const folded = starts.filter((node) => !isUnfolded(node));
  return (
    <div class="variations">
      {folded.length > 0 && (
        <div class="line">{folded.map((node) => chip(node, scope, node.children.length > 0))}</div>
      )}
      {starts.filter(isUnfolded).map((node) => line(node, scope))}
    </div>
  );
}

function line(start: GameNode, scope: Scope): VNode {
  const { current, path } = scope;
  const items: VNode[] = [];
  for (const node of lineFrom(start)) {
    if (node !== start && node.parent && node.parent === scope.end) {
      items.push(variations(node.parent.children, scope));
      break;
    }
    if (!node.parent || Math.abs(node.number - current.number) > REACH) continue;
    const [eldest, ...others] = node.parent.children;
    const isFork = node === eldest && others.length > 0;
    const isUnfolded = path?.has(node.parent) ?? true;
    const { comment } = node.data;
    items.push(chip(node, scope, isFork && !isUnfolded));
    if (comment && !path) {
      const more = comment.length > LONGEST_COMMENT ? '…' : '';
      items.push(<p class="comment">{comment.slice(0, LONGEST_COMMENT) + more}</p>);
    }
    if (isFork && isUnfolded) items.push(variations(others, scope));
  }
  return <div class="line">{items}</div>;
}

export function MoveTree({ open }: { open: OpenGame }) {
  const texts = useTexts();
  const current = open.node;
  const { root, end } = open.game;
  const path = open.nodeCount.value > MOST_UNFOLDED_NODES ? new Set(pathTo(current)) : null;
  return (
    <section class="moves" aria-label={texts.analyse.tree} ref={useCurrentInView(current)}>
      {root.children.length === 0 && <p class="note empty">{texts.analyse.noMoves}</p>}
      {line(root, { current, end, path, texts, onPick: (node) => open.goTo(node) })}
    </section>
  );
}
