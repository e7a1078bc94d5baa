import './EntryRow.css';

import { useState } from 'preact/hooks';

import { api } from '../api/routes';
import type { Entry } from '../api/types';
import { useGame } from '../app/catalogue';
import { download } from '../app/files';
import { complain } from '../app/messages';
import { entryAddress, reviewAddress } from '../app/router';
import { t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf } from '../board/pieces';
import { IconButton } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { dateText, eventText, lengthText, playersText, resultText } from './entries';

export function EntryRow({ entry, onDeleted }: { entry: Entry; onDeleted: () => void }) {
  const game = useGame(entry.game);
  const [deleting, setDeleting] = useState(false);
  const { id, tags } = entry;
  const title = playersText(game, tags) || game.title;
  const facts = [
    title !== game.title && game.title,
    eventText(tags),
    dateText(tags),
    lengthText(game, entry),
  ];

  return (
    <li class="entry">
      <a href={entryAddress(entry)}>
        <span class="emblem">
          <PieceIcon piece={emblemOf(game, game.first)} />
        </span>
        <strong class="clipped">{title}</strong>
        <span class="muted clipped">{facts.filter(Boolean).join(' · ')}</span>
        <span class={`result ${entry.result}`}>{resultText(game, entry.result)}</span>
      </a>
      {game.seats > 1 && entry.plies > 0 ? (
        <IconButton icon="review" label={t('Review {0}', title)} href={reviewAddress(id)} />
      ) : (
        <span class="entry-gap" />
      )}
      <IconButton
        icon="download"
        label={t('Export {0}', title)}
        onClick={() => download(api.exportGames({ id }), `damoku-${id}.txt`)}
      />
      <IconButton icon="trash" label={t('Delete {0}', title)} onClick={() => setDeleting(true)} />
      {deleting && (
        <Confirm
          title={t('Delete this game?')}
          verb={t('Delete')}
          onClose={() => setDeleting(false)}
          onConfirm={() => void api.remove(id).then(onDeleted, complain)}
        >
          {t('“{0}” will be gone from your library for good.', title)}
        </Confirm>
      )}
    </li>
  );
}
