import { effect, signal } from '@preact/signals';
import { Refusal } from '../../engine/engine';
import { type Address, AddressError, formatAddress, parseAddress } from '../model/address';
import { follow } from '../model/game';
import type { App } from './app';
import type { OpenGame } from './open-game';
import { Saver } from './saver';

/** Browsers refuse a page that rewrites its URL much more often. */
const REWRITE_MS = 350;

/** Keeps the URL and the page in step, both ways. */
export class Router {
  /** While the page is catching up with the URL, the URL is left alone. */
  private readonly isFollowing = signal(true);
  private written: Address | null = null;
  private writtenAt = 0;

  constructor(private readonly app: App) {}

  async start(): Promise<void> {
    await this.follow(await Saver.recover(this.app.context));
    addEventListener('popstate', () => void this.follow());
    effect(() => {
      if (this.isFollowing.value) return;
      const address = this.address();
      const isUrgent = address.view !== this.written?.view || address.game !== this.written.game;
      const wait = isUrgent ? 0 : this.writtenAt + REWRITE_MS - performance.now();
      if (wait <= 0) return this.write(address);
      const timer = setTimeout(() => this.write(address), wait);
      return () => clearTimeout(timer);
    });
  }

  private address(): Address {
    const { context, practice, shown, study, prover } = this.app;
    const view = context.view.value;
    if (view === 'practise') {
      return { view, puzzle: practice.source.value === 'starter' ? practice.number : undefined };
    }
    const open = view === 'analyse' && prover.trial.value ? study.value : shown.value;
    return { view, game: open?.id, position: open?.position.value.document };
  }

  private write(address: Address): undefined {
    const isNewView = this.written !== null && address.view !== this.written.view;
    history[isNewView ? 'pushState' : 'replaceState'](null, '', formatAddress(address));
    this.written = address;
    this.writtenAt = performance.now();
  }

  /** `recovered` gives the ID under which a game's draft was saved. */
  private async follow(recovered?: Map<string | null, string | null>): Promise<void> {
    const { context } = this.app;
    this.isFollowing.value = true;
    try {
      const address = parseAddress(location.hash);
      await this.open({ ...address, game: recovered?.get(address.game ?? null) ?? address.game });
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
      return await this.app.load(id);
    } catch (error) {
      if (hasPosition && error instanceof Refusal && error.kind === 'not-found') return null;
      throw error;
    }
  }

  private async open({ view, game, position, puzzle }: Address): Promise<void> {
    const { app } = this;
    if (view === 'practise') await app.practice.enter(puzzle);
    const open = game ? await this.find(game, position !== undefined) : null;
    if (open) {
      if (app.adopt(open) && view === 'play') return app.showGame(open, view);
      if (position) open.goTo(follow(open.game.root, position.moves ?? []));
      app.showGame(open, view === 'play' ? 'analyse' : view);
    } else if (!position) {
      app.show(view);
    } else if (view === 'play') {
      app.playFrom(position);
    } else {
      app.analysePosition(position, view);
    }
  }
}
