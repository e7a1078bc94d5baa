import { useState } from 'preact/hooks';

import { api } from '../api/routes';
import type { Game, Imported, Position } from '../api/types';
import { copy, copyAddress } from '../app/files';
import { complain, notify } from '../app/messages';
import { go, lineAddress } from '../app/router';
import { t } from '../app/words';
import { NewGameDialog } from '../home/NewGameDialog';
import { DiagramDownload, Download } from '../table/Download';
import { GameSelect } from '../table/GameSelect';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { studyOfTree } from './tree';
import type { StudyControl } from './useStudy';

interface Props {
  game: Game;
  study: StudyControl;
  position: Position;
  flipped: boolean;
}

function reportStored({ added, errors: [error] }: Imported) {
  if (error) {
    complain(error.message);
  } else {
    notify(added > 0 ? t('Saved in your library.') : t('Your library has this already.'));
  }
}

export function GameSwitch({ game }: { game: Game }) {
  return (
    <GameSelect
      value={game.game}
      only={({ seats }) => seats > 1}
      onChange={(name) => go(lineAddress('analysis', { game: name }))}
    />
  );
}

/** The ways out of a study: to a game, the editor, the library, a link or a file. */
export function StudyTools({ game, study: { tree, line, discard }, position, flipped }: Props) {
  const [starting, setStarting] = useState(false);
  const [discarding, setDiscarding] = useState(false);
  const here = { game: game.game, position: position.position };

  return (
    <div class="panel-part stack tight">
      <GameSwitch game={game} />
      <div class="row fill">
        <Button icon="play" disabled={position.outcome !== null} onClick={() => setStarting(true)}>
          {t('Play from here')}
        </Button>
        {game.editable && (
          <Button icon="edit" href={lineAddress('editor', here)}>
            {t('Edit')}
          </Button>
        )}
      </div>
      <div class="row fill">
        <Button icon="copy" onClick={() => copy(position.position)}>
          {t('Copy position')}
        </Button>
        <Button icon="copy" onClick={() => copyAddress(lineAddress('analysis', line))}>
          {t('Copy link')}
        </Button>
      </div>
      <Button
        icon="book"
        onClick={() => void api.store(studyOfTree(tree)).then(reportStored, complain)}
      >
        {t('Save to the library')}
      </Button>
      <Download
        label={t('Download the game')}
        formats={game.formats}
        load={(format) => api.writeStudy(studyOfTree(tree), format)}
      />
      <DiagramDownload line={line} flipped={flipped} />
      <Button icon="undo" onClick={() => setDiscarding(true)}>
        {t('Discard my changes')}
      </Button>
      {discarding && (
        <Confirm
          title={t('Discard your changes?')}
          verb={t('Discard')}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          {t('The moves and comments that you have added here will go.')}
        </Confirm>
      )}
      {starting && (
        <NewGameDialog
          game={game}
          from={{ line: here, turn: position.turn.colour }}
          onClose={() => setStarting(false)}
        />
      )}
    </div>
  );
}
