// Defines <fivefold-board>. docs/packages.md lists its attributes.
import { render } from 'preact';
import { Engine } from './browser';
import { EmbeddedBoard } from './EmbeddedBoard';
import { EmbeddedGame, positionOfAttributes, positionOfGame } from './embedded-game';

/** From the bundler: element.css. */
declare const STYLE: string;

export class FivefoldBoard extends HTMLElement {
  static readonly observedAttributes = [
    'moves',
    'black',
    'white',
    'turn',
    'rule',
    'size',
    'src',
    'puzzle',
    'numbers',
  ];
  /** One for all boards, and only once a puzzle or a file needs it. */
  private static engine?: Promise<Engine>;

  private readonly root = this.attachShadow({ mode: 'open' });
  private changes = 0;

  private static sharedEngine(): Promise<Engine> {
    FivefoldBoard.engine ??= Engine.create();
    return FivefoldBoard.engine;
  }

  connectedCallback(): void {
    this.attributeChangedCallback();
  }

  attributeChangedCallback(): void {
    const change = ++this.changes;
    const isLatest = (): boolean => change === this.changes;
    // Attributes that change together are read together.
    queueMicrotask(() => isLatest() && this.draw(isLatest).catch((error) => this.fail(error)));
  }

  private async draw(isLatest: () => boolean): Promise<void> {
    const source = this.getAttribute('src');
    const position = source
      ? await this.read(source)
      : positionOfAttributes((name) => this.getAttribute(name));
    if (!isLatest()) return;
    const game = new EmbeddedGame(position, FivefoldBoard.sharedEngine);
    const attempt = (point: string): void =>
      void game.attempt(point).catch((error) => this.fail(error));
    render(
      <>
        <style>{STYLE}</style>
        <EmbeddedBoard
          game={game}
          hasNumbers={this.hasAttribute('numbers')}
          onMove={this.hasAttribute('puzzle') ? attempt : undefined}
        />
      </>,
      this.root,
    );
  }

  private async read(source: string): Promise<ReturnType<typeof positionOfGame>> {
    const [reply, engine] = await Promise.all([fetch(source), FivefoldBoard.sharedEngine()]);
    if (!reply.ok) throw new Error(`${source} cannot be fetched: status ${reply.status}`);
    const { game } = await engine.import({
      text: new Uint8Array(await reply.arrayBuffer()),
      name: source,
    });
    return positionOfGame(game);
  }

  private fail(error: Error): void {
    render(<p role="alert">fivefold-board: {error.message}</p>, this.root);
  }
}

if (!customElements.get('fivefold-board')) customElements.define('fivefold-board', FivefoldBoard);
