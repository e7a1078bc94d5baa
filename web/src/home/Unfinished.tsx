import { useState } from 'preact/hooks';

import { api } from '../api/routes';
import type { Entry, View } from '../api/types';
import { useAnswer } from '../api/useAnswer';
import { useGame } from '../app/catalogue';
import { entryAddress } from '../app/router';
import { useSmallScreen } from '../app/screen';
import { t } from '../app/words';
import { Thumbnail } from '../board/Picture';
import { lengthText, playersText } from '../library/entries';
import { Button } from '../ui/Button';
import { Note } from '../ui/States';

/** Few enough to leave the new games in sight. */
const SHOWN_AT_FIRST = 4;
const SHOWN_ON_A_PHONE = 2;

function UnfinishedGame({ entry }: { entry: Entry & { view: View } }) {
  const game = useGame(entry.game);
  return (
    <a class="game-card card" href={entryAddress(entry)}>
      <Thumbnail game={game} view={entry.view} />
      <span>
        <strong class="clipped">{game.title}</strong>
        <span class="muted clipped">{playersText(game, entry.tags)}</span>
        <span class="muted">{lengthText(game, entry)}</span>
      </span>
    </a>
  );
}

export function Unfinished() {
  const { value, error } = useAnswer(api.unfinished);
  const [all, setAll] = useState(false);
  const few = useSmallScreen() ? SHOWN_ON_A_PHONE : SHOWN_AT_FIRST;
  const games = value?.games ?? [];
  if (games.length === 0) {
    return error === null ? null : <Note tone="bad">{error}</Note>;
  }

  return (
    <section class="stack">
      <div class="row apart">
        <h2>{t('Carry on playing')}</h2>
        {!all && games.length > few && (
          <Button onClick={() => setAll(true)}>{t('Show all {0}', games.length)}</Button>
        )}
      </div>
      <ul class="game-cards small">
        {(all ? games : games.slice(0, few)).map((entry) => (
          <li key={entry.id}>
            <UnfinishedGame entry={entry} />
          </li>
        ))}
      </ul>
    </section>
  );
}
