import './Explorer.css';

import { api } from '../api/routes';
import type { Exploration, Game, Line, Move, Tally } from '../api/types';
import { useAnswer } from '../api/useAnswer';
import { entryAddress } from '../app/router';
import { plural, t } from '../app/words';
import { playersText, resultText } from '../library/entries';
import { sheetText } from '../table/Sheet';
import { Awaited } from '../ui/States';

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 18;

function TallyBar({ game, tally }: { game: Game; tally: Tally }) {
  const label = (['white', 'draw', 'black'] as const)
    .map((result) => t('{0}: {1}', resultText(game, result), tally[result]))
    .join(', ');
  return (
    <span class="tally" role="img" aria-label={label} title={label}>
      {(['white', 'draw', 'black', 'unfinished'] as const).map((result) => {
        const percent = Math.round((100 * tally[result]) / tally.games);
        const labelled = result !== 'unfinished' && percent >= LEAST_LABELLED_PERCENT;
        return (
          <span key={result} class={result} style={{ flexGrow: tally[result] }}>
            {labelled && t('{0}%', percent)}
          </span>
        );
      })}
    </span>
  );
}

interface Props {
  game: Game;
  line: Line;
  onFollow: (moves: Move[]) => void;
}

export function Explorer({ game, line, onFollow }: Props) {
  const answer = useAnswer(() => api.explore(line), line);

  function draw({ tally, moves, games }: Exploration) {
    if (tally.games === 0) {
      return <p class="muted">{t('No game in your library has reached this position.')}</p>;
    }
    return (
      <>
        <p class="muted">
          {plural(
            '{0} game in your library reached this position.',
            '{0} games in your library reached this position.',
            tally.games,
          )}
        </p>
        {moves.map((move) => (
          <button
            key={move.move}
            class="explorer-row"
            onClick={() => {
              if (answer.fresh) {
                onFollow([move]);
              }
            }}
          >
            <strong>{sheetText(move)}</strong>
            <span class="muted">{move.tally.games}</span>
            <TallyBar game={game} tally={move.tally} />
          </button>
        ))}
        <h2 class="label">{t('Latest games')}</h2>
        {games.map((entry) => (
          <a key={entry.id} class="explorer-game" href={entryAddress(entry)}>
            <span class="clipped">{playersText(game, entry.tags) || game.title}</span>
            <span class="muted">{resultText(game, entry.result)}</span>
          </a>
        ))}
      </>
    );
  }

  return (
    <div class="explorer">
      <Awaited answer={answer}>{draw}</Awaited>
    </div>
  );
}
