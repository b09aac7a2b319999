// Makes the static page in build-site/, and the npm package's files in lib/, from the WebAssembly
// builds. Run it as `./run wasm`.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundle, bundlePage, inWeb } from './bundle.js';

const BROWSER_WORKER = ['browser-worker', 'engine/wasm/browser-worker.ts'];
const inRoot = (path) => inWeb(`../${path}`);

function startFolder(name) {
  const folder = inRoot(name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const build of ['build-wasm/engine', 'build-wasm-threads/engine-threads']) {
    for (const file of [`${build}.js`, `${build}.wasm`])
      cpSync(inRoot(file), join(folder, basename(file)));
  }
  return folder;
}

function addLicenses(folder) {
  cpSync(inRoot('build-wasm/licenses'), join(folder, 'licenses'), { recursive: true });
  cpSync(inRoot('LICENSE'), join(folder, 'licenses/fivefold.txt'));
  for (const name of ['preact', '@preact/signals'])
    cpSync(inWeb(`node_modules/${name}/LICENSE`), join(folder, `licenses/${basename(name)}.txt`));
}

async function buildSite() {
  const folder = startFolder('build-site');
  await bundlePage('site.ts', folder);
  await bundle([BROWSER_WORKER], folder);
  const files = readdirSync(folder).sort();
  cpSync(inRoot('proofs/freestyle-15.json.zst'), join(folder, 'freestyle-15.json.zst'));
  const hash = createHash('sha256');
  for (const name of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, name)));
  const define = { FILES: JSON.stringify(files), EDITION: JSON.stringify(hash.digest('hex')) };
  await bundle([['offline', 'engine/offline.ts']], folder, { define, format: 'iife' });
  addLicenses(folder);
}

function declareTypes(folder) {
  const run = (...words) => execFileSync('npm', words, { cwd: inWeb(''), stdio: ['ignore', 2, 2] });
  run('run', '--silent', 'types');
  run('exec', '--no', '--', 'tsc', '--project', 'package/tsconfig.json', '--outDir', folder);
  cpSync(inWeb('engine/schema.d.ts'), join(folder, 'engine/schema.d.ts'));
  // Node's way of resolving modules wants each import's extension.
  for (const part of ['board', 'engine', 'engine/wasm', 'package']) {
    for (const name of readdirSync(join(folder, part)).filter((each) => each.endsWith('.d.ts'))) {
      const path = join(folder, part, name);
      writeFileSync(path, readFileSync(path, 'utf8').replace(/(from '\.[^']*)'/g, "$1.js'"));
    }
  }
}

async function buildPackage() {
  const folder = startFolder('lib');
  const style = await bundle([['element', 'package/element.css']], folder, { write: false });
  const define = { STYLE: JSON.stringify(style.outputFiles[0].text) };
  await bundle(
    [['browser', 'package/browser.ts'], ['board', 'package/board.tsx'], BROWSER_WORKER],
    folder,
    { define },
  );
  await bundle(
    [
      ['node', 'package/node.ts'],
      ['node-worker', 'package/node-worker.ts'],
    ],
    folder,
    { platform: 'node', minify: false },
  );
  declareTypes(join(folder, 'types'));
  addLicenses(folder);
}

await buildSite();
await buildPackage();
