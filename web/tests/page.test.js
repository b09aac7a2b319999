// All scenarios, in one process so that they share one browser.
import './play.js';
import './openings.js';
import './book.js';
import './analyse.js';
import './study.js';
import './saving.js';
import './played.js';
import './entry.js';
import './reloading.js';
import './importing.js';
import './layout.js';
import './walk.js';
import './formats.js';
import './static.js';
