// All scenarios, in one process so that they share one browser.
import './play.js';
import './analyse.js';
import './study.js';
import './saving.js';
import './formats.js';
