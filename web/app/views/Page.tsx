import { useLayoutEffect } from 'preact/hooks';
import { VIEWS } from '../model/address';
import { Dialog } from '../ui/Dialog';
import { useApp, useTexts } from '../ui/hooks';
import { Icon } from '../ui/Icon';
import { NoticeBar } from '../ui/NoticeBar';
import { AnalyseView } from './analyse/AnalyseView';
import { DetailsDialog } from './analyse/DetailsDialog';
import { ExportDialog } from './analyse/ExportDialog';
import { DropTarget } from './DropTarget';
import { CollectionDialog } from './games/CollectionDialog';
import { GamesView } from './games/GamesView';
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
            onClick={() => app.show(name)}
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
  const { context, dialog, importer } = useApp();
  const View = PAGES[context.view.value];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [View]);
  const collection = importer.collection.value;
  // A dialog covers the page, so it shows the notices itself.
  const Overlay = dialog.value ? DIALOGS[dialog.value] : NoticeBar;
  return (
    <>
      <TopBar />
      <main>
        <View />
      </main>
      {collection ? <CollectionDialog collection={collection} /> : <Overlay />}
      <DropTarget />
    </>
  );
}
