// node serve-site.js [PORT] serves build-site/. The port is fixed, since a browser keeps its storage by port.
import { inWeb } from './bundle.js';
import { serveFiles } from './file-server.js';

const port = Number(process.argv[2] ?? 5516);
try {
  console.log((await serveFiles(inWeb('../build-site'), { port, isolates: true })).url);
} catch (error) {
  console.error(`${error.message}. For another port: ./run site PORT`);
  process.exitCode = 2;
}
