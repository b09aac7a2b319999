import { effect, signal } from '@preact/signals';
import { Refusal } from '../../engine/refusal';
import type { PositionDocument } from '../../engine/types';
import { type Address, AddressError, formatAddress, parseAddress } from '../model/address';
import { follow } from '../model/game';
import { findPosition, isSamePosition } from '../model/position';
import type { App } from './app';
import { keepBookmarks, reopenGames, resumeWork } from './bookmarks';
import type { OpenGame } from './open-game';
import { tabShelf } from './storage';

/** Browsers refuse a page that rewrites its URL much more often. */
const REWRITE_MS = 350;
/** What a reload takes, since the URL lags, and a reload keeps the one that it began with. */
const DUE_ADDRESS = 'tab.address';

function wasReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload';
}

/** Keeps the URL and the page in step, both ways. */
export class Router {
  /** While the page is catching up with the URL, the URL is left alone. */
  private readonly isFollowing = signal(true);
  private written: Address | null = null;
  private writtenAt = 0;

  constructor(private readonly app: App) {}

  async start(): Promise<void> {
    const { app } = this;
    const recovered = await app.library.recover();
    const idNow = (id: string): string => recovered.get(id) ?? id;
    await reopenGames(app, (id) => app.library.load(idNow(id)).catch(() => null));
    const due = wasReloaded() && tabShelf.read<string>(DUE_ADDRESS);
    await this.follow(due || location.hash, idNow);
    resumeWork(app);
    keepBookmarks(app);

    addEventListener('popstate', () => void this.follow(location.hash));
    effect(() => {
      if (this.isFollowing.value) return;
      const address = this.address();
      tabShelf.write(DUE_ADDRESS, formatAddress(address));
      const isUrgent = address.view !== this.written?.view || address.game !== this.written.game;
      const wait = isUrgent ? 0 : this.writtenAt + REWRITE_MS - performance.now();
      if (wait <= 0) return this.write(address);
      const timer = setTimeout(() => this.write(address), wait);
      return () => clearTimeout(timer);
    });
  }

  private address(): Address {
    const { context, practice, shown, study, prover, drill, setup } = this.app;
    const view = context.view.value;
    if (view === 'practise') {
      return { view, puzzle: practice.number, own: practice.source.value === 'own' };
    }
    const open =
      view === 'analyse' && (prover.trial.value || drill.value) ? study.value : shown.value;
    const isSetUp = open !== null && open === setup.draft.value;
    return { view, game: open?.id, position: open?.position.value.document, setup: isSetUp };
  }

  private write(address: Address): undefined {
    const isNewView = this.written !== null && address.view !== this.written.view;
    history[isNewView ? 'pushState' : 'replaceState'](null, '', formatAddress(address));
    this.written = address;
    this.writtenAt = performance.now();
  }

  /** `idNow` gives the ID under which a game's draft was saved. */
  private async follow(hash: string, idNow = (id: string) => id): Promise<void> {
    const { context } = this.app;
    this.isFollowing.value = true;
    tabShelf.write(DUE_ADDRESS, null);
    try {
      const address = parseAddress(hash);
      await this.open({ ...address, game: address.game && idNow(address.game) });
    } catch (error) {
      const { message } = error as Error;
      const { badAddress, failed } = context.texts;
      context.warn(error instanceof AddressError ? badAddress(message) : failed(message));
    }
    this.written = null;
    this.isFollowing.value = false;
  }

  /** A link from another machine names a game that is not here, but it has the position too. */
  private async find(id: string, hasPosition: boolean): Promise<OpenGame | null> {
    try {
      return await this.app.library.load(id);
    } catch (error) {
      if (hasPosition && error instanceof Refusal && error.kind === 'not-found') return null;
      throw error;
    }
  }

  private async open({ view, game, position, setup, puzzle, own }: Address): Promise<void> {
    const { app } = this;
    if (view === 'practise') await app.practice.enter(own ? 'own' : 'starter', puzzle);
    const open = game ? await this.find(game, position !== undefined) : null;
    const inHand = view === 'play' ? app.match.value.open : app.study.value;
    if (open) {
      if (app.adopt(open) && view === 'play') return app.showGame(open, view);
      if (position) this.goTo(open, position);
      app.showGame(open, view === 'play' ? 'analyse' : view);
    } else if (position && setup) {
      app.show('analyse');
      app.setup.begin(position);
    } else if (!position) {
      app.show(view);
    } else if (inHand.id === null && isSamePosition(inHand.position.value.document, position)) {
      app.showGame(inHand, view);
    } else if (view === 'play') {
      app.playFrom(position);
    } else {
      app.analysePosition(position, view);
    }
  }

  private goTo(open: OpenGame, position: PositionDocument): void {
    const { app } = this;
    const node = findPosition(open.game, position);
    open.goTo(node ?? follow(open.game.root, position.moves ?? []));
    if (node) return;
    const { text, offer } = app.context.texts.goneFromGame;
    app.context.warn(text, { label: offer, accept: () => app.analysePosition(position) });
  }
}
