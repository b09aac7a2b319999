import type { Undoable } from '../../state/history';
import { Button } from '../../ui/Button';
import { useTexts } from '../../ui/hooks';

export function UndoButtons({ history }: { history: Undoable }) {
  const { undo, redo } = useTexts().words;
  return (
    <>
      <Button
        kind="icon"
        icon="undo"
        label={undo}
        disabled={!history.canUndo}
        onClick={() => history.undo()}
      />
      <Button
        kind="icon"
        icon="redo"
        label={redo}
        disabled={!history.canRedo}
        onClick={() => history.redo()}
      />
    </>
  );
}
