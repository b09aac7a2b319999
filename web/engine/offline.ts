// The service worker, which keeps the static page's files for use offline.

/** From the bundler: the files, and a hash of them all. */
declare const FILES: string[];
declare const EDITION: string;

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const home = new URL('.', location.href).href;
const cacheName = `fivefold ${home} ${EDITION}`;
const unusedBuild = location.search === '?threads' ? 'engine.' : 'engine-threads.';

function on(type: string, handle: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => handle(event as WorkerEvent));
}

async function keepFiles(): Promise<void> {
  const needed = FILES.filter((name) => !name.startsWith(unusedBuild));
  const cache = await caches.open(cacheName);
  await cache.addAll(needed.map((name) => new Request(name, { cache: 'no-cache' })));
}

async function dropOldFiles(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(`fivefold ${home} `) && name !== cacheName,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** What is not kept beforehand, which is the large proof, is kept once it is used. */
async function answer(request: Request): Promise<Response> {
  const [url = ''] = request.url.split(/[?#]/);
  const cache = await caches.open(cacheName);
  const kept = await cache.match(url === home ? `${home}index.html` : url);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && url.endsWith('.zst')) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

on('install', (event) => event.waitUntil(keepFiles()));
on('activate', (event) => event.waitUntil(dropOldFiles()));
on('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(home))
    event.respondWith(answer(event.request));
});

export {};
