// The browser may forbid storage, or have none left. The app then works on without it.

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
