import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';

/** Where shortcuts are heard. A board in somebody else's page keeps to its own keys. */
export const KeyScope = createContext<GlobalEventHandlers>(window);

/** Whether an event belongs to a field or a dialog, and so is not the page's. */
export function isSpokenFor({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}

/** The page's shortcuts, by the name of the key. */
export function useKeys(shortcuts: Partial<Record<string, () => void>>): void {
  const scope = useContext(KeyScope);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const shortcut = shortcuts[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (shortcut && !modified && !event.defaultPrevented && !isSpokenFor(event)) {
        event.preventDefault();
        shortcut();
      }
    }
    scope.addEventListener('keydown', onKey);
    return () => scope.removeEventListener('keydown', onKey);
  });
}
