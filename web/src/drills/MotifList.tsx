import './MotifList.css';

import type { MotifProgress } from '../api/types';
import { useCatalogue } from '../app/catalogue';
import { drillsAddress } from '../app/router';
import { plural, t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf } from '../board/pieces';
import { IconButton } from '../ui/Button';

interface RowProps {
  game: string;
  motif: MotifProgress;
  /** The length of a full bar. */
  most: number;
}

function MotifRow({ game, motif, most }: RowProps) {
  const { kind, title, tally } = motif;
  const leader = useCatalogue().games.find(({ family }) => family === motif.family);
  const facts = [
    tally.mistakes > 0 &&
      plural('{0} mistake in your games', '{0} mistakes in your games', tally.mistakes),
    tally.attempts > 0 && t('Puzzles solved: {0} of {1}', tally.solved, tally.attempts),
  ];
  const width = (count: number) => ({ width: `${(100 * count) / most}%` });

  return (
    <li class="motif">
      <span class="emblem" role="img" aria-label={leader?.title}>
        <PieceIcon piece={leader && emblemOf(leader, leader.first)} />
      </span>
      <div>
        <strong>{title}</strong>
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <span class="motif-bar">
        <span class="played" style={width(tally.mistakes)} />
        <span class="missed" style={width(tally.attempts - tally.solved)} />
        <span class="solved" style={width(tally.solved)} />
      </span>
      {tally.puzzles > 0 && (
        <IconButton
          icon="target"
          label={t('Practise: {0}', title)}
          href={drillsAddress({ game, motif: kind })}
        />
      )}
    </li>
  );
}

/** The motifs that the player has met, the most troublesome first. */
export function MotifList({ game, motifs }: { game: string; motifs: MotifProgress[] }) {
  const most = Math.max(...motifs.map(({ tally }) => tally.mistakes + tally.attempts));
  return (
    <section class="stack tight">
      <div class="row apart">
        <h2>{t('What keeps coming back')}</h2>
        <p class="motif-key muted" aria-hidden="true">
          <span class="played">{t('Mistakes')}</span>
          <span class="missed">{t('Puzzles missed')}</span>
          <span class="solved">{t('Puzzles solved')}</span>
        </p>
      </div>
      <ul class="card">
        {motifs.map((motif) => (
          <MotifRow key={`${motif.family} ${motif.kind}`} game={game} motif={motif} most={most} />
        ))}
      </ul>
    </section>
  );
}
