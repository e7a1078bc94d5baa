import type { Game } from '../api/types';
import { t } from '../app/words';
import { Dialog } from '../ui/Dialog';

export function Rules({ game }: { game: Game }) {
  return (
    <div class="stack">
      {game.rules.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}

export function RulesDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  return (
    <Dialog title={t('{0}: the rules', game.title)} onClose={onClose}>
      <Rules game={game} />
      <details>
        <summary>{t('With a keyboard')}</summary>
        <p>{game.typing}</p>
      </details>
    </Dialog>
  );
}
