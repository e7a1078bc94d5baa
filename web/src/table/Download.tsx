import './Download.css';

import { useState } from 'preact/hooks';

import { api } from '../api/routes';
import type { Line } from '../api/types';
import { download } from '../app/files';
import { t } from '../app/words';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';

interface Props {
  label: string;
  formats: string[];
  load: (format: string) => Promise<Response>;
  disabled?: boolean;
}

/** A button that saves a file, with the choice of its format. */
export function Download({ label, formats, load, disabled }: Props) {
  const [chosen, setChosen] = useState('');
  const format = formats.includes(chosen) ? chosen : (formats[0] ?? '');
  return (
    <div class="download">
      <Button
        icon="download"
        disabled={disabled}
        onClick={() => download(load(format), `damoku.${format}`)}
      >
        {label}
      </Button>
      <Select
        label={t('{0}: format', label)}
        value={format}
        items={formats.map((value) => ({ value, label: value.toUpperCase() }))}
        onChange={setChosen}
      />
    </div>
  );
}

export function DiagramDownload({ line, flipped }: { line: Line; flipped: boolean }) {
  const formats = ['png', 'svg', 'pdf', ...(line.moves?.length ? ['gif'] : [])];
  return (
    <Download
      label={t('Download a diagram')}
      formats={formats}
      load={(format) => api.diagram(line, format, flipped)}
    />
  );
}
