// A seeded random walk over the page's actions. WALKS and WALK_STEPS make it longer.
import assert from 'node:assert/strict';
import { twoPeoplePlay } from './games.js';
import { scenario } from './scenario.js';

const WALKS = Number(process.env.WALKS ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 60);

function randomFrom(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

class Walk {
  /** Every stone that was on a board. Each point is used once, and none is near another. */
  shown = new Set(['h8', 'h9']);
  unused = [...'acegikmo'].flatMap((column) => [1, 3, 5, 7, 11, 13, 15].map((row) => column + row));
  /** The main line of each game as it stands, and of those that have a result. */
  line = ['h8', 'h9'];
  finished = new Map();
  isAway = false;

  constructor(tab, newTab, seed) {
    Object.assign(this, { tab, tabs: [tab], newTab, below: randomFrom(seed), server: tab.server });
  }

  freshPoint() {
    const [point] = this.unused.splice(this.below(this.unused.length), 1);
    this.shown.add(point);
    return point;
  }

  async pressIfEnabled(name) {
    const isEnabled = await this.tab.button(name).isEnabled();
    if (isEnabled) await this.tab.press(name);
    return isEnabled;
  }

  async play() {
    await this.tab.press('Play');
    if (await this.tab.page.getByText('By resignation.').count()) return this.takeBack();
    this.line.push(this.freshPoint());
    await this.tab.place(this.line.at(-1));
  }

  async takeBack() {
    await this.tab.press('Play');
    const hasResigned = await this.tab.page.getByText('By resignation.').count();
    if ((await this.pressIfEnabled('Undo')) && !hasResigned) this.line.pop();
  }

  async resign() {
    await this.tab.press('Play');
    if (!this.isAway && (await this.pressIfEnabled('Resign'))) await this.tab.press('Really?');
  }

  async analyse() {
    await this.tab.press('Analyse');
    for (let steps = this.below(3); steps > 0; steps--) await this.pressIfEnabled('Previous move');
    await this.tab.place(this.freshPoint());
    await this.pressIfEnabled('Make this the main line');
  }

  /** Whatever can be deleted is brought back. */
  async deleteAndUndo() {
    const { page } = this.tab;
    await this.tab.press('Analyse');
    await this.pressIfEnabled('Previous move');
    if (!(await this.pressIfEnabled('Delete from here'))) return;
    if (await page.locator('.asking').count()) await this.tab.press('Delete?');
    for (const keys of ['z', 'Shift+z', 'z']) await page.keyboard.press(`Control+${keys}`);
  }

  async reload() {
    if (!this.isAway) await this.tab.reload();
  }

  async changeTab() {
    await this.comeBack();
    await this.tab.press('Play');
    const { hash } = new URL(this.tab.page.url());
    this.tab = this.tabs.find((tab) => tab !== this.tab) ?? (await this.newTab());
    if (!this.tabs.includes(this.tab)) this.tabs.push(this.tab);
    await this.tab.open(hash);
    await this.tab.page.waitForURL((url) => url.hash.endsWith(hash.split('game=')[1]));
    await this.tab.press('Play');
    await this.tab.see(`.played .line:not(:has(.move:nth-child(${this.line.length + 1})))`);
    await this.tab.waitForStones(this.line.length);
  }

  async goAway() {
    if (this.isAway) return this.comeBack();
    await this.server.kill();
    this.isAway = true;
  }

  async comeBack() {
    if (this.isAway) await this.server.start();
    this.isAway = false;
    await this.check();
  }

  /** Once all is saved. */
  async check() {
    const { tab } = this;
    await tab.press('Play');
    await tab.see('main:not(:has(.waiting .stone)) .save-state.saved');
    const games = await this.server.games();
    const id = new URL(tab.page.url()).hash.split('game=')[1];
    assert.deepEqual(games.find((game) => game.id === id).moves, this.line);
    for (const { id, moves, result } of games) {
      if (result && !this.finished.has(id)) this.finished.set(id, [moves, result]);
      if (this.finished.has(id)) assert.deepEqual([moves, result], this.finished.get(id));
    }
    const letter = (index) => String.fromCharCode(97 + index);
    const files = (await this.server.files()).join();
    const lost = [...this.shown].filter(
      (point) => !files.includes(`[${point[0]}${letter(15 - Number(point.slice(1)))}]`),
    );
    assert.deepEqual(lost, []);
  }
}

const ACTIONS =
  'play play play analyse analyse takeBack resign deleteAndUndo reload changeTab goAway'.split(' ');

for (let seed = 1; seed <= WALKS; seed++) {
  scenario(
    `random walk ${seed}: no played game changes, and no stone is lost`,
    async (tab, newTab) => {
      await twoPeoplePlay(tab, 'h8 h9');
      await tab.press('Analyse');
      await tab.page.getByLabel('Engine').click();
      const walk = new Walk(tab, newTab, seed);
      const taken = [];
      try {
        while (taken.length < STEPS && walk.unused.length > 0) {
          taken.push(ACTIONS[walk.below(ACTIONS.length)]);
          await walk[taken.at(-1)]();
          if (!walk.isAway && walk.below(3) === 0) await walk.check();
        }
        await walk.comeBack();
      } catch (error) {
        const panel = await walk.tab.page.locator('.panel').innerText();
        throw new Error(`${error.message}\nafter ${taken.join(' ')}\n${panel}`, { cause: error });
      }
    },
    { expected: /status of 409|net::ERR_/ },
  );
}
