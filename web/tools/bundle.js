import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const inWeb = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** `entries` has the source of each output, by its name without the extension. */
export function bundle(entries, outdir, options = {}) {
  return build({
    entryPoints: entries.map(([out, source]) => ({ in: inWeb(source), out })),
    outdir,
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    logLevel: 'warning',
    ...options,
  });
}

export function bundlePage(script, folder) {
  return bundle(
    [
      ['app', `app/${script}`],
      ['app', 'app/styles/app.css'],
      ['index', 'app/index.html'],
      ['icon', 'app/icon.svg'],
    ],
    folder,
  );
}
