import { useState } from 'preact/hooks';
import type { GameDetails } from '../../../engine/types';
import { matchNote } from '../../model/match';
import { setPlayed } from '../../model/played';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Select, Switch, TextField } from '../../ui/fields';
import { useApp } from '../../ui/hooks';

export function DetailsDialog() {
  const { study, dialog, context } = useApp();
  const { details: words, sides, result, games } = context.texts;
  const { game } = study.value;
  const [details, setDetails] = useState(game.details);
  const [isPlayed, setIsPlayed] = useState(game.end !== null);
  const bind = <Key extends keyof GameDetails>(key: Key) => ({
    value: details[key],
    onChange: (value: GameDetails[Key]) => setDetails({ ...details, [key]: value }),
  });
  const isResultFixed = isPlayed && game.end !== null;
  const save = (event: Event): void => {
    event.preventDefault();
    study.value.edit(() => {
      const { result } = isResultFixed ? game.details : details;
      game.details = { ...details, result };
      setPlayed(game, isPlayed);
    });
    dialog.value = null;
  };
  return (
    <Dialog title={words.heading}>
      <form class="stack" onSubmit={save}>
        <TextField label={words.title} {...bind('title')} />
        <div class="row fill">
          <TextField label={sides.black} {...bind('black')} />
          <TextField label={sides.white} {...bind('white')} />
        </div>
        <TextField label={words.event} {...bind('event')} />
        <div class="row fill">
          <TextField label={words.date} {...bind('date')} />
          <Select
            label={words.result}
            disabled={isResultFixed}
            options={[null, 'black', 'white', 'draw'] as const}
            nameOf={(name) => (name ? result(name) : games.unfinished)}
            {...bind('result')}
          />
        </div>
        {!matchNote.read(game.root) && (
          <Switch label={words.isPlayed} value={isPlayed} onChange={setIsPlayed} />
        )}
        <Button kind="primary" label={words.save} />
      </form>
    </Dialog>
  );
}
