import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchBrowser, Server, Tab } from './harness.js';
import { StaticHost } from './static-host.js';

/** Set by SITE, the folder of the static page, which then takes the server's place. */
const HOST = process.env.SITE ? 'static' : 'server';
/** The browser logs this when a search finds that it must stop. */
const LIFELINE = /ERR_FILE_NOT_FOUND|blob:/;
const USUAL = { locale: 'en', viewport: { width: 1000, height: 680 }, reducedMotion: 'reduce' };

const browser = await launchBrowser();
// A new window costs more than most scenarios, so they take turns in one.
const shared = await browser.newContext(USUAL);
let unfinished = 0;

/** Leaves the tab on a quiet page, and nothing in the browser's storage. */
async function tidy(page, server) {
  await page.goto(`${server.url}icon.svg`);
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  // Or it may yet ask for a favicon, once its server is gone.
  await page.goto('about:blank');
}

/**
 * A test with a server of its own, which fails on any console error. `expected` matches those that
 * the browser itself logs for a refusal that the test provokes. With a `profile` of Playwright's
 * options, it gets a window of its own too. With `only`, it is for that kind of host alone.
 */
export function scenario(name, body, { expected, profile, only = HOST, isolates } = {}) {
  if (only !== HOST || !name.match(process.env.SCENARIOS ?? '')) return;
  unfinished++;
  test(name, async () => {
    const context = profile ? await browser.newContext({ ...USUAL, ...profile }) : shared;
    const server = await (HOST === 'static'
      ? new StaticHost(context, { isolates })
      : new Server()
    ).start();
    const tabs = [new Tab(context.pages()[0] ?? (await context.newPage()), server)];
    const newTab = async () => {
      tabs.push(new Tab(await context.newPage(), server));
      return tabs.at(-1);
    };
    try {
      await body(tabs[0], newTab);
      const errors = tabs
        .flatMap((tab) => tab.errors)
        .filter((error) => !expected?.test(error) && !LIFELINE.test(error));
      assert.deepEqual(errors, []);
      if (!profile) await tidy(context.pages()[0], server);
    } finally {
      for (const page of context.pages().slice(1)) await page.close();
      if (profile) await context.close();
      await server.dispose();
      // Node 18 runs no `after` hook while the browser keeps the process alive.
      if (--unfinished === 0) await browser.close();
    }
  });
}
