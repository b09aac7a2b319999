import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import type { Engine } from '../engine/engine';
import { App } from './state/app';
import { Context } from './state/context';
import { Router } from './state/router';
import { AppContext } from './ui/hooks';
import { Page } from './views/Page';

function dressDocument(context: Context): void {
  const darkness = matchMedia('(prefers-color-scheme: dark)');
  const isSystemDark = signal(darkness.matches);
  darkness.addEventListener('change', () => {
    isSystemDark.value = darkness.matches;
  });
  effect(() => {
    const { texts, view, preferences } = context;
    const theme = preferences.theme.value;
    const isDark = theme === 'system' ? isSystemDark.value : theme === 'dark';
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
    document.documentElement.lang = texts.locale;
    document.title = `${texts.views[view.value]} · fivefold`;
  });
}

export async function startPage(engine: Engine): Promise<void> {
  const app = new App(await Context.connect(engine));
  dressDocument(app.context);
  await new Router(app).start();
  document.querySelector('.loading')?.remove();
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    document.body,
  );
}
