import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * Gives the focus to a box that can take it, or else to its first button. Afterwards it goes back,
 * or else to the page.
 */
export function useBorrowedFocus(box: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const before = document.activeElement;
    const taker = box.current?.matches('[tabindex]')
      ? box.current
      : box.current?.querySelector('button');
    taker?.focus({ preventScroll: true });
    return () => {
      const lender = before?.isConnected && before !== document.body ? before : null;
      const heir = lender instanceof HTMLElement ? lender : document.querySelector('main');
      heir?.focus({ preventScroll: true });
    };
  }, [box]);
}
