// node build.js FOLDER bundles the page into that folder, for the server to embed.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const source = (name) => fileURLToPath(new URL(`app/${name}`, import.meta.url));

await build({
  entryPoints: [
    { in: source('main.tsx'), out: 'app' },
    { in: source('styles/app.css'), out: 'app' },
    { in: source('index.html'), out: 'index' },
    { in: source('icon.svg'), out: 'icon' },
  ],
  outdir: process.argv[2],
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  logLevel: 'warning',
});
