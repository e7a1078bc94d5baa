import { messageOf } from '../api/http';
import { Store } from './store';
import { capitalised } from './words';

export interface Toast {
  text: string;
  failed: boolean;
}

const ANNOUNCEMENTS_KEPT = 4;

export const toast = new Store<Toast | null>(null);
export const announcements = new Store<{ serial: number; text: string }[]>([]);

/** Shows a short message for a few seconds. */
export function notify(text: string): void {
  toast.set({ text, failed: false });
}

export function complain(error: unknown): void {
  toast.set({ text: capitalised(messageOf(error)), failed: true });
}

/** Tells a screen reader what others can see. */
export function announce(text: string): void {
  const serial = (announcements.value.at(-1)?.serial ?? 0) + 1;
  announcements.set([...announcements.value, { serial, text }].slice(-ANNOUNCEMENTS_KEPT));
}
