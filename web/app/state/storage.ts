import { effect, type Signal, signal } from '@preact/signals';

// The browser's storage may be off or full, and the page works without it.

const PREFIX = 'fivefold.1.';

class Shelf {
  /** Even naming the storage can throw. */
  constructor(private readonly storage: () => Storage) {}

  read<Value>(key: string): Value | null {
    try {
      return JSON.parse(this.storage().getItem(PREFIX + key) ?? 'null');
    } catch {
      return null;
    }
  }

  /** Null removes the value, and so does one that does not fit. Says whether it worked. */
  write(key: string, value: unknown): boolean {
    try {
      if (value === null) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      if (value !== null) this.write(key, null);
      return false;
    }
  }

  keys(start: string): string[] {
    try {
      const keys = Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX + start));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

/** Shared by all tabs, for good. */
export const browserShelf = new Shelf(() => localStorage);
/** One tab's, over a reload. */
export const tabShelf = new Shelf(() => sessionStorage);

/** A signal that outlasts the page, and is the same in every tab. */
export function storedSignal<Value>(key: string, initial: Value): Signal<Value> {
  let known = browserShelf.read<Value>(key) ?? initial;
  const stored = signal(known);
  effect(() => {
    if (stored.value !== known) browserShelf.write(key, stored.value);
    known = stored.value;
  });
  addEventListener('storage', (event) => {
    if (event.key !== PREFIX + key) return;
    known = browserShelf.read<Value>(key) ?? known;
    stored.value = known;
  });
  return stored;
}
