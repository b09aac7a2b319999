import { headingOf, sizeText } from '../../i18n/format';
import type { OpenGame } from '../../state/open-game';
import { useApp } from '../../ui/hooks';

/** The rule, the board and the opening, and whether the game is safe on disk. */
export function GameHeading({ open, hasNames }: { open: OpenGame; hasNames?: boolean }) {
  const { context } = useApp();
  const { texts } = context;
  const { rule, size, details } = open.game;
  const opening = open.ruling.value?.opening;
  const openingRule = context.openingTitle(details.opening_rule);
  const names = hasNames && headingOf(details);
  const state = open.id !== null && open.saver?.state.value;
  return (
    <header class="game-heading">
      {names && <h2 title={names}>{names}</h2>}
      <p>
        {texts.rules[rule]} · {sizeText(size)}
        {openingRule && ` · ${openingRule}`}
        {opening && <b class="opening"> · {texts.opening(opening)}</b>}
      </p>
      {state && <span class={`save-state ${state}`}>{texts.saving[state]}</span>}
    </header>
  );
}
