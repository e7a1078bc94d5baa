// Every text that the app itself shows goes through `t` or `plural`. The id is the English
// sentence, and must be a literal so that tools/translations finds it. Texts from the API arrive in words.

import type { Colour, Game, Words } from '../api/types';

type Argument = string | number;

function fill(pattern: string, values: Argument[]): string {
  return pattern.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

let known: Words = { language: 'en', languages: [], plural_forms: [], words: {} };

/** The texts that follow are in this language. */
export function speak(words: Words): void {
  known = words;
}

export function adoptWords(words: Words): void {
  speak(words);
  document.documentElement.lang = words.language;
}

export const language = (): string => known.language;
export const languages = (): Words['languages'] => known.languages;

/** t('{0} offers a draw.', name) */
export function t(id: string, ...values: Argument[]): string {
  return fill(known.words[id]?.[0] ?? id, values);
}

/** Where one English text needs two translations: tIn('result', 'Draw') */
export function tIn(context: string, id: string, ...values: Argument[]): string {
  return fill(known.words[`${context}\u0004${id}`]?.[0] ?? id, values);
}

/** plural('{0} move', '{0} moves', count) */
export function plural(one: string, many: string, count: number): string {
  const form = known.plural_forms[count < 100 ? count : 100 + (count % 100)] ?? 0;
  const pattern = known.words[one]?.[form] ?? (count === 1 ? one : many);
  return fill(pattern, [count.toLocaleString(known.language)]);
}

/** The API's messages start in lower case. The name of a square, such as e4, stays so. */
export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?=\p{L}*([\s,]|$))/u, (letter) => letter.toUpperCase());
}

export function sideName({ sides }: Game, colour: Colour): string {
  return sides?.[colour] ?? (colour === 'white' ? t('White') : t('Black'));
}

/** Whether a stored name is the one that Damoku gives to a person who gave none. */
export const isUnnamed = (name: string): boolean => /^Player( [12])?$/.test(name);

/** A player's stored name. Those that Damoku gave are put into the reader's language. */
export function playerName(name: string): string {
  const [, kind, number = ''] = /^(Damoku level|Player) ([1-9]\d*)$/.exec(name) ?? [];
  if (kind !== undefined) {
    return kind === 'Player' ? t('Player {0}', number) : t('Damoku level {0}', number);
  }
  return name === 'Player' ? t('Player') : name;
}

export function turnText({ sides }: Game, colour: Colour): string {
  if (sides) {
    return t('{0} to move', sides[colour]);
  }
  return colour === 'white' ? t('White to move') : t('Black to move');
}
