import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves a folder on the loopback address, below `path`. An isolated page may use threads. */
export async function serveFiles(folder, { port = 0, path = '/', isolates = false } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    for (const header of isolates ? Object.entries(ISOLATION) : []) response.setHeader(...header);
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}${path}` };
}
