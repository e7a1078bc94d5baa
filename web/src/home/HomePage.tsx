import './HomePage.css';

import { useState } from 'preact/hooks';

import type { Game } from '../api/types';
import { useCatalogue } from '../app/catalogue';
import { KeepingNote } from '../app/KeepingNote';
import { useTitle } from '../app/router';
import { t } from '../app/words';
import { Thumbnail } from '../board/Picture';
import { Empty } from '../ui/States';
import { NewGameDialog } from './NewGameDialog';
import { gamesMatching } from './search';
import { Unfinished } from './Unfinished';

interface ListProps {
  games: Game[];
  look: 'large' | 'small';
  onChoose: (game: Game) => void;
}

function GameList({ games, look, onChoose }: ListProps) {
  return (
    <ul class={`game-cards ${look}`}>
      {games.map((game) => (
        <li key={game.game}>
          <button class="game-card card" onClick={() => onChoose(game)}>
            <Thumbnail game={game} view={game.sample} />
            <span>
              <strong>{game.title}</strong> <span class="muted">{game.summary}</span>{' '}
              {game.other_names && (
                <span class="muted other-names">{t('Also called: {0}', game.other_names)}</span>
              )}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function HomePage() {
  const { games } = useCatalogue();
  const [chosen, setChosen] = useState<Game | null>(null);
  const [wanted, setWanted] = useState('');
  const leadsFamily = (game: Game) => games.find(({ family }) => family === game.family) === game;
  useTitle(t('Play'));

  const found = wanted.trim() === '' ? null : gamesMatching(games, wanted);

  return (
    <div class="page">
      <Unfinished />
      <KeepingNote />
      <section class="stack">
        <div class="row apart home-head">
          <h1>{t('What shall we play?')}</h1>
          <input
            class="input"
            type="search"
            aria-label={t('Find a game')}
            placeholder={t('Find a game')}
            value={wanted}
            onInput={(event) => setWanted(event.currentTarget.value)}
          />
        </div>
        {found?.length === 0 ? (
          <Empty icon="search" title={t('No game has that name')}>
            {t('Try another of its names.')}
          </Empty>
        ) : (
          <GameList
            games={found ?? games.filter(leadsFamily)}
            look={found ? 'small' : 'large'}
            onChoose={setChosen}
          />
        )}
      </section>
      {!found && (
        <section class="stack">
          <h2>{t('More ways to play')}</h2>
          <GameList
            games={games.filter((game) => !leadsFamily(game))}
            look="small"
            onChoose={setChosen}
          />
        </section>
      )}
      {chosen && <NewGameDialog game={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
