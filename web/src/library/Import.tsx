import { useState } from 'preact/hooks';

import { plural, t } from '../app/words';
import { GameSelect } from '../table/GameSelect';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/fields';
import { Note } from '../ui/States';
import { type Importer, type ImportReport, pastedFile } from './useImport';

export function FilesField({
  label,
  onFiles,
}: {
  label: string;
  onFiles: (files: File[]) => void;
}) {
  return (
    <Field label={label}>
      <input
        class="input"
        type="file"
        multiple
        onChange={(event) => onFiles([...(event.currentTarget.files ?? [])])}
      />
    </Field>
  );
}

interface DialogProps {
  importer: Importer;
  /** For a file that does not name its game. */
  game: string;
  onGame: (game: string) => void;
  onClose: () => void;
}

export function ImportDialog({ importer, game, onGame, onClose }: DialogProps) {
  const [text, setText] = useState('');

  function take(files: File[]) {
    void importer.take(files);
    onClose();
  }

  return (
    <Dialog title={t('Import games')} onClose={onClose}>
      <GameSelect none={t('As the file says')} value={game} onChange={onGame} />
      <FilesField label={t('Files: PGN, PDN, SGF, PSQ or RenLib')} onFiles={take} />
      <Field label={t('Or paste the games here')}>
        <textarea
          class="input code"
          rows={7}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Button
        look="primary"
        icon="upload"
        disabled={text.trim() === ''}
        onClick={() => take([pastedFile(text)])}
      >
        {t('Import the text')}
      </Button>
    </Dialog>
  );
}

interface NoteProps {
  report: ImportReport;
  /** The sentences that count what the file holds. */
  counts: Record<'added' | 'failed', (count: number) => string>;
}

export function ImportNote({ report, counts }: NoteProps) {
  if ('error' in report) {
    return (
      <Note tone="bad">
        <strong>{report.name}</strong>
        <p>{report.error}</p>
      </Note>
    );
  }
  const { added, present, faults, errors } = report.imported;
  const sentences = [
    counts.added(added),
    present > 0 && plural('{0} was there already.', '{0} were there already.', present),
    faults > 0 && counts.failed(faults),
  ];
  return (
    <Note tone={faults > 0 ? 'bad' : 'good'}>
      <strong>{report.name}</strong>
      <p>{sentences.filter(Boolean).join(' ')}</p>
      {errors.map(({ line, message }, index) => (
        <p key={index}>{line > 0 ? t('Line {0}: {1}', line, message) : message}</p>
      ))}
    </Note>
  );
}
