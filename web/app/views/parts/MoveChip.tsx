import { PASS } from '../../../board/notation';
import type { MoveVerdict } from '../../../engine/types';
import type { Texts } from '../../i18n/english';
import type { GameNode } from '../../model/game';
import { reviewNote } from '../../model/notes';
import { Disc } from '../../ui/Disc';

export const GLYPHS: Partial<Record<MoveVerdict, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  'missed-win': '×',
  blunder: '??',
};

interface Props {
  node: GameNode;
  isCurrent: boolean;
  /** It has alternatives that are not listed. */
  isFolded?: boolean;
  texts: Texts;
  onPick: (node: GameNode) => void;
}

/** A move in a list. There can be very many, so it takes its texts and uses no hook. */
export function MoveChip({ node, isCurrent, isFolded, texts, onPick }: Props) {
  const { move, side } = node.data;
  const verdict = reviewNote.read(node)?.verdict;
  const glyph = verdict && GLYPHS[verdict];
  const label = move && side ? texts.board.played(node.number, side, move) : texts.analyse.setUp;
  return (
    <button
      type="button"
      class="move"
      tabIndex={isCurrent ? 0 : -1}
      aria-current={isCurrent}
      aria-label={glyph ? `${label}, ${texts.review.verdicts[verdict]}` : label}
      onClick={() => onPick(node)}
    >
      {side && <Disc color={side} number={node.number} />}
      {move === PASS ? texts.words.pass : (move ?? '…')}
      {glyph && <b class={`glyph ${verdict}`}>{glyph}</b>}
      {isFolded && <span class="muted">+</span>}
    </button>
  );
}
