import { promotable, promote } from '../../model/game';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useTexts } from '../../ui/hooks';
import { UndoButtons } from '../parts/UndoButtons';

/** The current move's comment, and its place in the tree. */
export function NodeEditor({ open }: { open: OpenGame }) {
  const { analyse } = useTexts();
  const { node } = open;
  const comment = node.data.comment ?? '';
  return (
    <section class="row node-editor">
      <textarea
        class="grow"
        rows={comment ? 3 : 2}
        aria-label={analyse.comment}
        placeholder={analyse.comment}
        value={comment}
        onInput={({ currentTarget: { value } }) => open.comment(node, value)}
        onBlur={() => open.endTyping()}
      />
      <Button
        kind="icon"
        icon="promote"
        label={analyse.promote}
        disabled={promotable(open.game, node).length === 0}
        onClick={() => open.edit((game) => promote(game, node))}
      />
      <Button
        kind="icon"
        icon="trash"
        label={analyse.remove}
        confirm={node.children.length > 0 ? analyse.confirmRemove : undefined}
        isRisky
        disabled={!open.mayRemove(node)}
        onClick={() => open.remove(node)}
      />
      <UndoButtons history={open.history} />
    </section>
  );
}
