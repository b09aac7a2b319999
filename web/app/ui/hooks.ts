import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Texts } from '../i18n/english';
import type { App } from '../state/app';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('a component is outside the app');
  return app;
}

export function useTexts(): Texts {
  return useApp().context.texts;
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handler: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  }, [name]);
}

/** Whether the event is meant for a text field, a list or a dialog, and not for the board. */
export function isForControl({ target }: Event): boolean {
  const controls = 'input:not([type=checkbox], [type=radio]), textarea, select, dialog';
  return target instanceof Element && target.closest(controls) !== null;
}

/** The same, but the field for moves leaves its keys to the board while it is empty. */
export function isForText(event: Event): boolean {
  const { target } = event;
  const isIdleEntry = target instanceof Element && target.matches('.entry :placeholder-shown');
  return isForControl(event) && !isIdleEntry;
}

/** Keeps the element marked aria-current in view, without scrolling the page. */
export function useCurrentInView<Box extends HTMLElement>(current: unknown) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const outer = box.current.getBoundingClientRect();
    const inner = box.current.querySelector('[aria-current=true]')?.getBoundingClientRect();
    if (!inner) box.current.scrollTop = 0;
    else if (inner.top < outer.top || inner.bottom > outer.bottom) {
      box.current.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
    }
  }, [current]);
  return box;
}

/** Scrolls the panel to the element whenever it has something new to say. */
export function useAnswerInView<Box extends HTMLElement>(...answer: unknown[]) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    // Of one that is too tall for the panel, the head matters most.
    box.current?.scrollIntoView({ block: 'nearest' });
    box.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, answer);
  return box;
}
