import { useState } from 'preact/hooks';
import type { GameDetails } from '../../../engine/types';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Select, TextField } from '../../ui/fields';
import { useApp } from '../../ui/hooks';

export function DetailsDialog() {
  const { study, dialog, context } = useApp();
  const { details: words, sides, result, games } = context.texts;
  const [details, setDetails] = useState(study.value.game.details);
  const bind = <Key extends keyof GameDetails>(key: Key) => ({
    value: details[key],
    onChange: (value: GameDetails[Key]) => setDetails({ ...details, [key]: value }),
  });
  const save = (event: Event): void => {
    event.preventDefault();
    study.value.edit((game) => {
      game.details = details;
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
            options={[null, 'black', 'white', 'draw'] as const}
            nameOf={(name) => (name ? result(name) : games.unfinished)}
            {...bind('result')}
          />
        </div>
        <Button kind="primary" label={words.save} />
      </form>
    </Dialog>
  );
}
