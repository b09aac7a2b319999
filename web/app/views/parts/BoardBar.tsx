import type { OpenGame } from '../../state/open-game';
import { Button } from '../../ui/Button';
import { useApp } from '../../ui/hooks';
import { MoveEntry } from './MoveEntry';

/** Stepping through the moves, entering one, and how the board is shown. */
export function BoardBar({ open }: { open: OpenGame }) {
  const { preferences, texts } = useApp().context;
  const { parent } = open.node;
  const isLast = !open.next;
  const { board } = texts;
  const toggleNumbers = (): void => {
    preferences.numbers.value = !preferences.numbers.value;
  };
  return (
    <div class="board-bar">
      <MoveEntry />
      <div class="steps">
        <Button
          kind="icon"
          icon="first"
          label={board.first}
          disabled={!parent}
          onClick={() => open.toStart()}
        />
        <Button
          kind="icon"
          icon="back"
          label={board.back}
          disabled={!parent}
          onClick={() => open.back()}
        />
        <Button
          kind="icon"
          icon="forward"
          label={board.forward}
          disabled={isLast}
          onClick={() => open.forward()}
        />
        <Button
          kind="icon"
          icon="last"
          label={board.last}
          disabled={isLast}
          onClick={() => open.toEnd()}
        />
      </div>
      <Button
        kind="icon"
        icon="numbers"
        label={board.numbers}
        pressed={preferences.numbers.value}
        onClick={toggleNumbers}
      />
      <Button kind="icon" icon="rotate" label={board.rotate} onClick={() => preferences.rotate()} />
      <Button kind="icon" icon="mirror" label={board.mirror} onClick={() => preferences.mirror()} />
    </div>
  );
}
