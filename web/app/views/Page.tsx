import { useLayoutEffect } from 'preact/hooks';
import { VIEWS } from '../model/address';
import { Dialog } from '../ui/Dialog';
import { isForText, useApp, useTexts, useWindowEvent } from '../ui/hooks';
import { Icon } from '../ui/Icon';
import { NoticeBar } from '../ui/NoticeBar';
import { AnalyseView } from './analyse/AnalyseView';
import { ChartDialog } from './analyse/ChartDialog';
import { DetailsDialog } from './analyse/DetailsDialog';
import { ExportDialog } from './analyse/ExportDialog';
import { PlayerDialog } from './book/PlayerDialog';
import { DropTarget } from './DropTarget';
import { GamesView } from './games/GamesView';
import { ImportDialog } from './games/ImportDialog';
import { DialogButton } from './parts/DialogButton';
import { RecordPicker } from './parts/RecordPicker';
import { NewGameDialog } from './play/NewGameDialog';
import { PlayView } from './play/PlayView';
import { PractiseView } from './practise/PractiseView';
import { ReviewView } from './review/ReviewView';
import { SettingsDialog } from './SettingsDialog';

function OpenDialog() {
  return (
    <Dialog title={useTexts().files.open}>
      <RecordPicker />
    </Dialog>
  );
}

const PAGES = {
  play: PlayView,
  analyse: AnalyseView,
  review: ReviewView,
  practise: PractiseView,
  games: GamesView,
};

const DIALOGS = {
  newGame: NewGameDialog,
  open: OpenDialog,
  export: ExportDialog,
  details: DetailsDialog,
  settings: SettingsDialog,
  chart: ChartDialog,
  player: PlayerDialog,
};

function TopBar() {
  const app = useApp();
  const { texts, view } = app.context;
  return (
    <header class="top-bar">
      <span class="brand">
        <img src="icon.svg" alt="" />
        fivefold
      </span>
      <nav aria-label={texts.words.views}>
        {VIEWS.map((name) => (
          <button
            type="button"
            key={name}
            aria-current={name === view.value && 'page'}
            onClick={() => app.navigate(name)}
          >
            <Icon name={name} />
            {texts.views[name]}
          </button>
        ))}
      </nav>
      <DialogButton kind="icon" icon="settings" label={texts.settings.title} opens="settings" />
    </header>
  );
}

export function Page() {
  const app = useApp();
  const { context, dialog, importer } = app;
  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isForText(event))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) app.history?.redo();
    else app.history?.undo();
  });
  const View = PAGES[context.view.value];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [View]);
  const [pending] = importer.pending.value;
  // A dialog covers the page, so it shows the notices itself.
  const Overlay = dialog.value ? DIALOGS[dialog.value] : NoticeBar;
  return (
    <>
      <TopBar />
      <main>
        <View />
      </main>
      {pending ? <ImportDialog pending={pending} /> : <Overlay />}
      <DropTarget />
    </>
  );
}
