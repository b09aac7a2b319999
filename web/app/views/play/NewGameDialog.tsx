import { useState } from 'preact/hooks';
import { FULL_STRENGTH, LEVELS, type MatchSettings, openingRuleOf } from '../../model/match';
import { FREE } from '../../model/opening';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segments, Select } from '../../ui/fields';
import { useApp } from '../../ui/hooks';
import { VariantFields } from '../parts/VariantFields';

const MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60, 90];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];
const SECONDS_PER_MOVE = [0.5, 1, 2, 5, 10, 30];

export function NewGameDialog() {
  const app = useApp();
  const { texts, preferences, info } = app.context;
  const words = texts.newGame;
  const [settings, setSettings] = useState(preferences.match.value);
  const change = (part: Partial<MatchSettings>): void => setSettings({ ...settings, ...part });
  const bind = <Key extends keyof MatchSettings>(key: Key) => ({
    value: settings[key],
    onChange: (value: MatchSettings[Key]) => change({ [key]: value }),
  });
  const levelName = (level: string): string => {
    const notes: Record<string, string> = words.levelNotes;
    return texts.play.level(level) + (notes[level] ? ` · ${notes[level]}` : '');
  };
  const opening = openingRuleOf(settings);
  // Only Renju's opening rules belong to one rule.
  const chooseOpening = (name: string): void => {
    const isRenju = info.opening_rules.some((each) => each.name === name && each.rule === 'renju');
    change({ opening: name, rule: isRenju ? 'renju' : settings.rule });
  };
  const sideName = (side: MatchSettings['color']): string =>
    side === 'random' ? words.random : (opening !== FREE ? words.openers : texts.sides)[side];
  const start = (event: Event): void => {
    event.preventDefault();
    app.startMatch(settings);
  };
  const hasEngine = settings.opponent === 'engine';
  const isTimed = settings.minutes > 0;

  return (
    <Dialog title={words.title}>
      <form class="stack" onSubmit={start}>
        <Segments
          label={words.opponent}
          options={['engine', 'person'] as const}
          nameOf={(name) => words.opponents[name]}
          {...bind('opponent')}
        />
        {hasEngine && (
          <div class="row fill">
            <Select label={words.level} options={LEVELS} nameOf={levelName} {...bind('level')} />
            {settings.level === FULL_STRENGTH && !isTimed && (
              <Select
                label={words.thinkingTime}
                options={SECONDS_PER_MOVE}
                nameOf={words.seconds}
                {...bind('secondsPerMove')}
              />
            )}
          </div>
        )}
        <VariantFields
          rule={settings.rule}
          size={settings.size}
          maxSide={info.max_side}
          onChange={change}
        />
        <Segments
          label={words.opening}
          wraps
          options={info.opening_rules.map(({ name }) => name)}
          nameOf={(name) => app.context.openingTitle(name) || words.free}
          value={opening}
          onChange={chooseOpening}
        />
        {hasEngine && (
          <Segments
            label={opening !== FREE ? words.opener : words.color}
            options={['black', 'white', 'random'] as const}
            nameOf={sideName}
            {...bind('color')}
          />
        )}
        <div class="row fill">
          <Select
            label={words.minutes}
            options={MINUTES}
            nameOf={(n) => (n ? String(n) : words.noClock)}
            {...bind('minutes')}
          />
          {isTimed && (
            <Select
              label={words.increment}
              options={INCREMENTS}
              nameOf={words.seconds}
              {...bind('increment')}
            />
          )}
        </div>
        <Button kind="primary" label={words.start} />
      </form>
    </Dialog>
  );
}
