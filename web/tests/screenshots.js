// node screenshots.js FOLDER [PATTERN] pictures every view, at both sizes and in both themes.
// PATTERN picks among the names desktop-light, desktop-dark, phone-light and phone-dark.
import { join } from 'node:path';
import { launchBrowser, Server, Tab } from './harness.js';

const [folder, pattern = ''] = process.argv.slice(2);
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};
const GAME = 'h8 i9 j8 i8 i7 h6 g9 j6 i6 h7 j9 g6 f5 k10 f10 e11 g8 g10 f8 e8 f9 f7 f11 f12';

async function tour(tab, shoot) {
  const { page } = tab;
  await tab.open();
  await shoot('first');
  await tab.press('New game');
  await shoot('new-game');
  await page.keyboard.press('Escape');
  await tab.newGame('Two people', ['Rule', 'Renju'], ['Minutes each', '5']);
  await tab.place('h8 h9 i9 g7 j8 i7 i10 g9 k10 h11');
  await page.locator('.forbidden').first().waitFor({ state: 'attached' });
  await tab.point((await tab.pointsOf('.forbidden'))[0]).hover();
  await shoot('play');

  await tab.open('#/analyse?rule=renju&moves=h8i9i7g9h9h10');
  await tab.place('j8 k9');
  await tab.press('Previous move');
  await tab.place('g8');
  await page.getByLabel('Comment on this position').fill('The other side is worth a look.');
  await tab.place('i8 g7');
  await tab.read(/Depth \d\d/);
  await page.locator('.line-moves button').nth(9).click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await tab.read(/Depth \d\d|wins in/);
  await shoot('analyse');
  await page.locator('.score').first().hover();
  await shoot('preview');
  await tab.open('#/analyse?black=l13h12j12i10i9&white=i13i11g10f9');
  await tab.press('Threats');
  await tab.see('.threat');
  await shoot('threats');
  await tab.press('Defences');
  await tab.read(/threat/);
  await shoot('defences');
  await tab.press('Predict low');
  await tab.point('j11').hover();
  await tab.see('.stroke.window');
  await shoot('predict-low');
  await tab.press('Policy');
  await tab.press('Prove it');
  await tab.see('.proved');
  await shoot('proof');
  await tab.press('Try to defend');
  await tab.waitForStones(10);
  await shoot('defence');
  await tab.press('Back to analysis');
  await tab.press('Set up');
  await shoot('set-up');
  await tab.press('Cancel');
  await tab.press('Export');
  await shoot('export');
  await page.keyboard.press('Escape');

  await tab.press('Review');
  await shoot('review-empty');
  await tab.drop('game.txt', GAME);
  await tab.see('.scores');
  await page.locator('.errors .move').last().click();
  await shoot('review');
  await tab.press('Practise');
  await tab.see('.standing');
  await shoot('practise');
  await tab.press('Games');
  await tab.see('.game-link');
  await shoot('games');
  await tab.press('Settings');
  await tab.press('简体中文');
  await shoot('settings');
  await page.keyboard.press('Escape');
  await page.locator('nav').getByText('复盘').click();
  await shoot('chinese');
}

const browser = await launchBrowser();
try {
  for (const [screen, options] of Object.entries(SCREENS)) {
    for (const colorScheme of ['light', 'dark']) {
      const name = `${screen}-${colorScheme}`;
      if (!name.includes(pattern)) continue;
      const server = await new Server().start();
      const page = await browser.newPage({ ...options, colorScheme, locale: 'en' });
      const shoot = async (view) => {
        await page.screenshot({
          path: join(folder, `${name}-${view}.png`),
          animations: 'disabled',
        });
      };
      await tour(new Tab(page, server), shoot).finally(() => server.dispose());
      await page.close();
    }
  }
} finally {
  await browser.close();
}
