import type { Game } from '../api/types';
import { useCatalogue } from '../app/catalogue';
import { t } from '../app/words';
import { SelectField } from '../ui/fields';

interface Props {
  value: string;
  onChange: (game: string) => void;
  only?: (game: Game) => boolean;
  /** The label of an entry for no game in particular, whose value is empty. */
  none?: string;
}

export function GameSelect({ only = () => true, none, ...select }: Props) {
  const games = useCatalogue().games.filter((game) => only(game) || game.game === select.value);
  const items = games.map(({ game, title }) => ({ value: game, label: title }));
  return (
    <SelectField
      label={t('Game')}
      items={none ? [{ value: '', label: none }, ...items] : items}
      {...select}
    />
  );
}
