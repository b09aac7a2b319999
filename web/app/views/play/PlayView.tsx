import { moverAt, opponent } from '../../../board/notation';
import { Ring, StoneShape } from '../../../board/shapes';
import { pathTo } from '../../model/game';
import { detailsOf } from '../../model/opening';
import type { Match } from '../../state/match';
import { Button } from '../../ui/Button';
import { useAnswerInView, useApp, useCurrentInView, useTexts } from '../../ui/hooks';
import { DialogButton } from '../parts/DialogButton';
import { GameHeading } from '../parts/GameHeading';
import { MoveChip } from '../parts/MoveChip';
import { Table } from '../parts/Table';
import { OpeningLayer } from './OpeningTask';
import { PlayerCard } from './PlayerCard';
import { PlayStatus } from './PlayStatus';

function PlayedMoves({ match: { open, head } }: { match: Match }) {
  const texts = useTexts();
  const current = open.node;
  return (
    <div class="moves played" ref={useCurrentInView<HTMLDivElement>(current)}>
      <div class="line">
        {pathTo(head.value)
          .slice(1)
          .map((node) => (
            <MoveChip
              key={node}
              node={node}
              isCurrent={node === current}
              texts={texts}
              onPick={() => open.goTo(node)}
            />
          ))}
      </div>
    </div>
  );
}

function Actions({ match }: { match: Match }) {
  const { context, history } = useApp();
  const { play, words, newGame } = context.texts;
  const { ending, played, fixed } = match.state.value;
  const isHinting = match.suggestion !== null;
  const mayHint =
    !ending && !match.isEnginesTurn.value && context.engineFits(match.position.value.size);
  return (
    <div class="tools">
      <Button
        kind="tool"
        icon="undo"
        label={play.undo}
        disabled={!match.canUndo}
        onClick={() => history?.undo()}
      />
      <Button
        kind="tool"
        icon="hint"
        label={words.hint}
        disabled={!mayHint || isHinting}
        onClick={() => context.run(match.askForHint())}
      />
      <Button
        kind="tool"
        icon="flag"
        label={play.resign}
        confirm={play.confirmResign}
        disabled={ending !== null || played <= fixed}
        onClick={() => match.resign()}
      />
      <DialogButton kind="tool" icon="plus" label={newGame.title} opens="newGame" />
    </div>
  );
}

function WaitingStones({ match }: { match: Match }) {
  const { turn } = match.position.value;
  return (
    <g class="waiting">
      {match.waiting.map((point, i) => (
        <StoneShape key={i} point={point} color={moverAt(turn, i)} />
      ))}
    </g>
  );
}

export function PlayView() {
  const match = useApp().match.value;
  const { open } = match;
  const far = match.state.value.engine ?? 'white';
  const hinted = match.suggestion?.actions?.flatMap(detailsOf) ?? [];
  const isAtHead = open.node === match.head.value;
  const standing = useAnswerInView<HTMLDivElement>(match.open, match.stage.value);
  return (
    <Table
      open={open}
      placing={isAtHead && match.mayPlace ? match.position.value.turn : null}
      under={
        isAtHead && (
          <>
            <OpeningLayer match={match} />
            <WaitingStones match={match} />
          </>
        )
      }
      over={isAtHead && hinted.map((point) => <Ring key={point} point={point} class="hint" />)}
    >
      <GameHeading open={open} />
      <div class="stack standing-of-game" ref={standing}>
        <div class="players">
          <PlayerCard match={match} color={opponent(far)} />
          <PlayerCard match={match} color={far} />
        </div>
        <PlayStatus match={match} />
      </div>
      <PlayedMoves match={match} />
      <Actions match={match} />
    </Table>
  );
}
