import { t } from '../app/words';

/** The annotations that judge a move, by their number in PGN. A move has one at most. */
export function judgements() {
  return [
    { nag: 3, glyph: '!!', label: t('Brilliant move') },
    { nag: 1, glyph: '!', label: t('Good move') },
    { nag: 5, glyph: '!?', label: t('Interesting move') },
    { nag: 6, glyph: '?!', label: t('Dubious move') },
    { nag: 2, glyph: '?', label: t('Mistake') },
    { nag: 4, glyph: '??', label: t('Blunder') },
  ];
}

const VERDICTS: Partial<Record<number, string>> = {
  7: '□',
  10: '=',
  13: '∞',
  14: '+=',
  15: '=+',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
};

export function glyphsOf(nags: number[] = []): string {
  const glyphOf = (nag: number) =>
    judgements().find((entry) => entry.nag === nag)?.glyph ?? ` ${VERDICTS[nag] ?? `$${nag}`}`;
  return nags.map(glyphOf).join('');
}

export function withJudgementToggled(nags: number[], nag: number): number[] {
  const others = nags.filter((other) => judgements().every((entry) => entry.nag !== other));
  return nags.includes(nag) ? others : [nag, ...others];
}
