import { isOnMainLine, promote } from '../../model/game';
import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useTexts } from '../../ui/hooks';

/** The current move's comment, and its place in the tree. */
export function NodeEditor({ open }: { open: OpenGame }) {
  const { analyse } = useTexts();
  const { node } = open;
  const comment = node.data.comment ?? '';
  return (
    <section class="row node-editor">
      <textarea
        class="grow"
        rows={comment ? 3 : 1}
        aria-label={analyse.comment}
        placeholder={analyse.comment}
        value={comment}
        onInput={({ currentTarget: { value } }) => open.comment(node, value)}
        onBlur={() => open.saveComment()}
      />
      <Button
        kind="icon"
        icon="promote"
        label={analyse.promote}
        disabled={isOnMainLine(node)}
        onClick={() => open.edit(() => promote(node))}
      />
      <Button
        kind="icon"
        icon="trash"
        label={analyse.remove}
        confirm={node.children.length > 0 ? analyse.confirmRemove : undefined}
        disabled={!node.parent}
        onClick={() => open.remove(node)}
      />
    </section>
  );
}
