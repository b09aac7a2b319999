// node build.js FOLDER bundles the page into that folder, for the server to embed.
import { bundlePage } from './tools/bundle.js';

await bundlePage('main.tsx', process.argv[2]);
