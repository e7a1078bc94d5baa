import { useState } from 'preact/hooks';

import type { TimeControl } from '../app/settings';
import { t, tIn } from '../app/words';
import { NumberField, Segmented } from '../ui/fields';

const USUAL: TimeControl[] = [
  { minutes: 3, seconds: 2 },
  { minutes: 5, seconds: 3 },
  { minutes: 15, seconds: 10 },
];
const FIRST_OTHER: TimeControl = { minutes: 30, seconds: 0 };
const MOST_MINUTES = 180;
const MOST_SECONDS = 180;

const nameOf = ({ minutes, seconds }: TimeControl) => `${minutes}+${seconds}`;
const usual = (name: string) => USUAL.find((control) => nameOf(control) === name);

interface Props {
  clock: TimeControl | null;
  onChange: (clock: TimeControl | null) => void;
}

export function ClockFields({ clock, onChange }: Props) {
  const [other, setOther] = useState(clock !== null && !usual(nameOf(clock)));

  function choose(name: string) {
    setOther(name === 'other');
    onChange(name === 'other' ? (clock ?? FIRST_OTHER) : (usual(name) ?? null));
  }

  return (
    <>
      <Segmented
        label={t('Clock (minutes + seconds a move)')}
        value={other ? 'other' : clock ? nameOf(clock) : 'none'}
        items={[
          { value: 'none', label: tIn('clock', 'None') },
          ...USUAL.map(nameOf).map((name) => ({ value: name, label: name })),
          { value: 'other', label: t('Other') },
        ]}
        onChange={choose}
      />
      {other && clock && (
        <div class="fields">
          <NumberField
            label={t('Minutes each')}
            required
            value={clock.minutes}
            min={0}
            max={MOST_MINUTES}
            onChange={(minutes) => onChange({ ...clock, minutes: minutes ?? 1 })}
          />
          <NumberField
            label={t('Seconds a move')}
            required={clock.minutes === 0}
            value={clock.seconds}
            min={clock.minutes === 0 ? 1 : 0}
            max={MOST_SECONDS}
            onChange={(seconds) => onChange({ ...clock, seconds: seconds ?? 0 })}
          />
        </div>
      )}
    </>
  );
}
