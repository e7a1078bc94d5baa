import { useEffect, useState } from 'preact/hooks';

import { messageOf } from '../api/http';
import type { Imported } from '../api/types';
import { isSpokenFor } from '../app/keys';
import { t } from '../app/words';

export type ImportReport = { name: string } & ({ imported: Imported } | { error: string });

export function pastedFile(text: string): File {
  return new File([text], t('Pasted text'));
}

function filesOf(data: DataTransfer | null): File[] {
  const text = data?.getData('text/plain') ?? '';
  const files = [...(data?.files ?? [])];
  return files.length === 0 && text.trim() !== '' ? [pastedFile(text)] : files;
}

/** Imports what it is given, and whatever is dropped on the page or pasted into it. */
export function useImport(send: (file: File) => Promise<Imported>, onImported: () => void) {
  const [reports, setReports] = useState<ImportReport[]>([]);
  const [busy, setBusy] = useState(false);
  const [hovering, setHovering] = useState(false);

  async function take(files: File[]) {
    setReports([]);
    setBusy(true);
    for (const file of files) {
      const report = await send(file).then(
        (imported) => ({ imported }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      setReports((earlier) => [...earlier, { name: file.name, ...report }]);
    }
    setBusy(false);
    onImported();
  }

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener(
      'dragover',
      (event) => {
        event.preventDefault();
        setHovering(true);
      },
      options,
    );
    addEventListener('dragleave', (event) => setHovering(event.relatedTarget !== null), options);
    addEventListener(
      'drop',
      (event) => {
        event.preventDefault();
        setHovering(false);
        void take(filesOf(event.dataTransfer));
      },
      options,
    );
    addEventListener(
      'paste',
      (event) => {
        if (!isSpokenFor(event)) {
          void take(filesOf(event.clipboardData));
        }
      },
      options,
    );
    return () => listening.abort();
  });

  return { reports, busy, hovering, take };
}

export type Importer = ReturnType<typeof useImport>;
