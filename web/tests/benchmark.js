// node benchmark.js [LIBRARY] prints the figures of docs/web.md.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { largeLibrary, launchBrowser, Server, Tab } from './harness.js';

const MOVES = 'h8 i9 j8 i8 i7 h6 g9 j6 i6 h7 a1 a15 o1 o15 a8 o8'.split(' ');
const STEPS = 200;
const CLIENTS = 50;
const ROUNDS = 5;

function spread(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, most ${at(1)} ms`;
}

/** In the page: from a click on the point until a line for the new position has been painted. */
async function timeFirstLine(point) {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  const target = document.querySelector(`[data-point=${point}]`);
  target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  const isShown = () =>
    document.querySelector(`.stone[data-at=${point}]`) && document.querySelector('.score');
  while (!isShown()) await frame();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** In the page: from each key until the frame after it has been painted. */
async function timeSteps(count) {
  const keys = ['Home', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowRight'];
  keys.push('ArrowDown', 'ArrowRight', 'ArrowRight', 'End', 'ArrowLeft', 'ArrowLeft');
  const times = [];
  for (let step = 0; step < count; step++) {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key: keys[step % keys.length] }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, step % 4 === 0 ? 80 : 20));
  }
  return times;
}

async function measurePage(server) {
  const browser = await launchBrowser();
  const tab = new Tab(await browser.newPage({ locale: 'en' }), server);
  await tab.open('#/analyse');
  const waits = [];
  for (const point of MOVES) {
    await sleep(150);
    waits.push(await tab.page.evaluate(timeFirstLine, point));
  }
  console.log(`first line after a move: ${spread(waits)}`);

  const path = process.argv[2];
  const buffer = path ? readFileSync(path) : Buffer.from(largeLibrary());
  await tab.press('Open');
  const start = performance.now();
  const name = basename(path ?? 'library.sgf');
  await tab.page.setInputFiles('[type=file]', { name, buffer, mimeType: '' });
  await tab.page.locator('dialog').waitFor({ state: 'detached' });
  console.log(`opening the library: ${(performance.now() - start).toFixed(0)} ms`);
  await tab.saved();
  console.log(`a step in it, engine on: ${spread(await tab.page.evaluate(timeSteps, STEPS))}`);
  await browser.close();
}

async function measureCrowd(server) {
  const position = { moves: 'h8 i9 j8 i8' };
  const requests = [
    ['analyze', JSON.stringify({ position, time: 1 })],
    ['solve', JSON.stringify({ position, time: 1 })],
    ['judge', JSON.stringify({ position })],
    ['move', JSON.stringify({ position, level: '5' })],
    ['import', largeLibrary()],
  ];
  for (let round = 1; round <= ROUNDS; round++) {
    const counts = {};
    const ask = async (_, client) => {
      const [route, body] = requests[client % requests.length];
      const start = performance.now();
      const reply = await fetch(`${server.url}api/${route}`, { method: 'POST', body });
      const outcome = /"error":"(\w+)/.exec(await reply.text())?.[1] ?? 'answered';
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      return performance.now() - start;
    };
    const times = await Promise.all(Array.from({ length: CLIENTS }, ask));
    const status = readFileSync(`/proc/${server.process.pid}/status`, 'utf8');
    const peak = (/VmHWM:\s+(\d+)/.exec(status)[1] / 1024).toFixed(0);
    console.log(
      `${CLIENTS} clients: ${JSON.stringify(counts)}; ${spread(times)}; peak ${peak} MiB`,
    );
  }
}

const server = await new Server().start();
try {
  const script = await (await fetch(`${server.url}app.js`)).arrayBuffer();
  console.log(`script: ${(gzipSync(script).length / 1000).toFixed(1)} KB gzipped`);
  await measurePage(server);
  await measureCrowd(server);
} finally {
  await server.dispose();
}
