import { useState } from 'preact/hooks';

import { useSmallScreen } from '../app/screen';
import { t } from '../app/words';
import { GameSelect } from '../table/GameSelect';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { SelectField, TextField } from '../ui/fields';
import { resultText } from './entries';

export const NO_FILTER = { text: '', game: '', result: '', since: '', until: '' };
export type Filter = typeof NO_FILTER;

export function Filters({
  filter,
  onChange,
}: {
  filter: Filter;
  onChange: (filter: Filter) => void;
}) {
  // On a phone the games come into sight sooner, with the filters behind a button.
  const [opened, setOpened] = useState(Object.values({ ...filter, text: '' }).some(Boolean));
  const folded = useSmallScreen() && !opened;
  const set = (name: keyof Filter) => (value: string) => onChange({ ...filter, [name]: value });
  const results = (['white', 'black', 'draw', 'unfinished'] as const).map((value) => ({
    value,
    label: resultText(null, value),
  }));
  return (
    <div class={classes('fields filters', { folded })} role="search">
      <TextField
        type="search"
        label={t('Search')}
        placeholder={t('Player, event or place')}
        value={filter.text}
        onInput={set('text')}
      />
      {folded && (
        <Button icon="settings" onClick={() => setOpened(true)}>
          {t('Filters')}
        </Button>
      )}
      <GameSelect none={t('Any')} value={filter.game} onChange={set('game')} />
      <SelectField
        label={t('Result')}
        value={filter.result}
        items={[{ value: '', label: t('Any') }, ...results]}
        onChange={set('result')}
      />
      <TextField type="date" label={t('From')} value={filter.since} onInput={set('since')} />
      <TextField type="date" label={t('Until')} value={filter.until} onInput={set('until')} />
    </div>
  );
}
