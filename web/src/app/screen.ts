import { Store, useStore } from './store';

/** A phone, upright or on its side. The style sheets ask the same. */
const small = matchMedia('(width <= 34rem), (height <= 30rem)');
const isSmall = new Store(small.matches);

small.addEventListener('change', () => isSmall.set(small.matches));

export const useSmallScreen = (): boolean => useStore(isSmall);
