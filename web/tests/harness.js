// Starts the real server and a real browser, for the tests, the screenshots and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';

/** Only a failure waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export const PROGRAM =
  process.env.FIVEFOLD ?? fileURLToPath(new URL('../../build/fivefold', import.meta.url));

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error('Chromium is not on PATH: install it, or name it in CHROMIUM');
  return path;
}

/** Chromium, or else the Firefox that FIREFOX names, which is driven by WebDriver BiDi. */
export function launchBrowser() {
  const executablePath = process.env.FIREFOX;
  if (executablePath) return firefox.launch({ executablePath, channel: 'moz-firefox' });
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
}

/** `fivefold serve`, with a data folder of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), 'fivefold-page-'));
  port = 0;

  async start() {
    const options = ['--no-open', '--threads', '1', '--port', this.port, '--data', this.folder];
    this.process = spawn(PROGRAM, ['serve', ...options], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    [this.url] = await once(createInterface(this.process.stdout), 'line');
    this.port = new URL(this.url).port;
    return this;
  }

  /** With no chance to tidy up. */
  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Saves a game behind the page's back. */
  plant(id, text) {
    mkdirSync(join(this.folder, 'games'), { recursive: true });
    writeFileSync(join(this.folder, 'games', `${id}.sgf`), text);
  }

  /** Each saved game, as any client of the API reads it. */
  async games() {
    return (await (await fetch(`${this.url}api/games`)).json()).games;
  }

  /** Their main lines, as text. */
  async lines() {
    return (await this.games()).map(({ moves }) => moves.join(' ')).sort();
  }

  /** The text of each saved game. */
  files() {
    const games = join(this.folder, 'games');
    const names = existsSync(games) ? readdirSync(games) : [];
    return names
      .filter((name) => name.endsWith('.sgf'))
      .map((name) => readFileSync(join(games, name), 'utf8'));
  }
}

/** One tab, driven as a user would. */
export class Tab {
  errors = [];

  constructor(page, server) {
    this.page = page;
    this.server = server;
    page.setDefaultTimeout(PATIENCE_MS);
    page.removeAllListeners('pageerror').removeAllListeners('console');
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
  }

  async open(address = '') {
    const url = this.server.url + address;
    // Within a page, Firefox's driver would wait for a load that never comes.
    const isWithin = address.startsWith('#') && this.page.url().split('#')[0] === this.server.url;
    if (isWithin) await this.page.evaluate((to) => location.assign(to), url);
    else await this.page.goto(url);
    await this.see('main');
  }

  see(selector) {
    return this.page.locator(selector).first().waitFor({ state: 'attached' });
  }

  read(text) {
    return this.page.getByText(text).first().waitFor();
  }

  press(name) {
    return this.button(name).click();
  }

  point(name) {
    return this.page.locator(`[data-point=${name}]`);
  }

  /** Clicks each point, and waits for its stone. */
  async place(points) {
    for (const point of points.split(' ')) {
      await this.point(point).click();
      await this.see(`.stone[data-at=${point}]`);
    }
  }

  async type(moves) {
    await this.page.locator('.entry input').fill(moves);
    await this.page.keyboard.press('Enter');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  async reload() {
    await this.page.reload();
    await this.see('main');
  }

  /** The points of whatever the selector draws on the board. */
  pointsOf(selector) {
    return this.page.$$eval(selector, (shapes) => shapes.map((shape) => shape.dataset.at));
  }

  async waitForStones(count) {
    const hasCount = (wanted) => document.querySelectorAll('.stone').length === wanted;
    await this.page.waitForFunction(hasCount, count);
  }

  saved() {
    return this.see('.save-state.saved');
  }

  /** Presses the buttons and picks the options, in order. */
  async newGame(...choices) {
    await this.press('New game');
    for (const choice of choices) {
      if (typeof choice === 'string') await this.press(choice);
      else await this.page.getByLabel(choice[0], { exact: true }).selectOption(choice[1]);
    }
    await this.press('Start');
  }

  /** Takes a name and a text for each file. */
  async drop(...files) {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (let i = 0; i < files.length; i += 2) {
        transfer.items.add(new File([files[i + 1]], files[i]));
      }
      return transfer;
    }, files);
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  /** The text of the file that the action downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return readFileSync(await download.path(), 'latin1');
  }
}

/** An SGF tree of 8 ways at each of 4 moves, and 9 more moves on each: 41,544 in all. */
export function largeLibrary() {
  const name = (x, y) => String.fromCharCode(97 + x, 97 + y);
  const node = (depth, x) => `;${depth % 2 ? 'W' : 'B'}[${name(x, depth + 1)}]`;
  const tail = Array.from({ length: 9 }, (_, i) => node(4 + i, (i * 7) % 15)).join('');
  const branches = (depth) =>
    depth === 4
      ? tail
      : Array.from({ length: 8 }, (_, x) => `(${node(depth, x + 3)}${branches(depth + 1)})`).join(
          '',
        );
  return `(;GM[4]SZ[15]GN[Library]${branches(0)})`;
}
