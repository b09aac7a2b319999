// The page that `fivefold serve` shows.
import { HttpEngine } from '../engine/http';
import { startPage } from './start';

await startPage(new HttpEngine());
