import { effect, type Signal, signal } from '@preact/signals';

// The browser's storage may be off or full, and the page works without it.

const PREFIX = 'fivefold.1.';

export function readStored<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the value. Says whether it worked. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    // First, so that a value that does not fit leaves no stale one.
    localStorage.removeItem(PREFIX + key);
    if (value !== null) localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A signal that outlasts the page. */
export function storedSignal<Value>(key: string, initial: Value): Signal<Value> {
  const stored = signal(readStored<Value>(key) ?? initial);
  effect(() => {
    if (stored.value !== initial) writeStored(key, stored.value);
  });
  return stored;
}
