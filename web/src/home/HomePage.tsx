import './HomePage.css';

import { useState } from 'preact/hooks';

import type { Game } from '../api/types';
import { useCatalogue } from '../app/catalogue';
import { KeepingNote } from '../app/KeepingNote';
import { useTitle } from '../app/router';
import { t } from '../app/words';
import { Thumbnail } from '../board/Picture';
import { NewGameDialog } from './NewGameDialog';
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
              <strong>{game.title}</strong> <span class="muted">{game.summary}</span>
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
  const leadsFamily = (game: Game) => games.find(({ family }) => family === game.family) === game;
  useTitle(t('Play'));

  return (
    <div class="page">
      <KeepingNote />
      <section class="stack">
        <h1>{t('What shall we play?')}</h1>
        <GameList games={games.filter(leadsFamily)} look="large" onChoose={setChosen} />
      </section>
      <Unfinished />
      <section class="stack">
        <h2>{t('More ways to play')}</h2>
        <GameList
          games={games.filter((game) => !leadsFamily(game))}
          look="small"
          onChoose={setChosen}
        />
      </section>
      {chosen && <NewGameDialog game={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
