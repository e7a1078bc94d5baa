// Every text that the app itself shows goes through `t` or `plural`. The id is the English
// sentence, and must be a literal so that xgettext finds it. Texts from the API arrive in words.

import type { Colour } from '../api/types';

type Argument = string | number;

function fill(pattern: string, values: Argument[]): string {
  return pattern.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

/** t('{0} offers a draw.', name) */
export function t(id: string, ...values: Argument[]): string {
  return fill(id, values);
}

/** plural('{0} move', '{0} moves', count) */
export function plural(one: string, many: string, count: number): string {
  return fill(count === 1 ? one : many, [count.toLocaleString(document.documentElement.lang)]);
}

/** The API's messages start in lower case. The name of a square, such as e4, stays so. */
export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?=\p{L}*([\s,]|$))/u, (letter) => letter.toUpperCase());
}

export function colourName(colour: Colour): string {
  return colour === 'white' ? t('White') : t('Black');
}

export function turnText(colour: Colour): string {
  return colour === 'white' ? t('White to move') : t('Black to move');
}
