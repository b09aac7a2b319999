import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchBrowser, Server, Tab } from './harness.js';

const browser = await launchBrowser();
let unfinished = 0;

/**
 * A test with a server and a browser profile of its own, which fails on any console error.
 * `expected` matches those that the browser itself logs for a refusal that the test provokes.
 */
export function scenario(name, body, { expected, ...options } = {}) {
  unfinished++;
  test(name, async () => {
    const server = await new Server().start();
    const profile = await browser.newContext({ locale: 'en', ...options });
    const tabs = [];
    const newTab = async () => {
      tabs.push(new Tab(await profile.newPage(), server));
      return tabs.at(-1);
    };
    try {
      await body(await newTab(), newTab);
      const errors = tabs.flatMap((tab) => tab.errors).filter((error) => !expected?.test(error));
      assert.deepEqual(errors, []);
    } finally {
      await profile.close();
      await server.dispose();
      // Node 18 runs no `after` hook while the browser keeps the process alive.
      if (--unfinished === 0) await browser.close();
    }
  });
}
