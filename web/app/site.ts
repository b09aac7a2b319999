// The page that needs no server.
import { LocalEngine } from '../engine/local';
import { startPage } from './start';

const note = document.body.appendChild(document.createElement('p'));
note.className = 'loading';
note.textContent = 'Loading the engine… 正在载入引擎…';
try {
  await startPage(await LocalEngine.start());
} catch (error) {
  note.textContent = `The engine did not start. 引擎未能启动。 ${error}`;
  throw error;
}

// It needs HTTPS or localhost, and the page works without it.
void navigator.serviceWorker
  ?.register(crossOriginIsolated ? 'offline.js?threads' : 'offline.js')
  .catch(() => {});
