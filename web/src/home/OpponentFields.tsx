import type { Game, NewGame } from '../api/types';
import { useCatalogue } from '../app/catalogue';
import { changeSettings, settings } from '../app/settings';
import { useStore } from '../app/store';
import { sideName, t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf, sidesOf } from '../board/pieces';
import { Field, Segmented } from '../ui/fields';
import { ClockFields } from './ClockFields';

type Order = NewGame['order'];

function LevelField() {
  const { levels, default_level: preset } = useCatalogue();
  const level = useStore(settings).level ?? preset;
  const name = levels.find((entry) => entry.level === level)?.label ?? '';
  return (
    <Field label={t('Level {0}: {1}', level, name)}>
      <input
        type="range"
        min={1}
        max={levels.length}
        value={level}
        onInput={(event) => changeSettings({ level: event.currentTarget.valueAsNumber })}
      />
    </Field>
  );
}

interface Props {
  game: Game;
  order: Order;
  onOrder: (order: Order) => void;
}

/** Who plays, on which side and with how much time. All but the side is kept for the next game. */
export function OpponentFields({ game, order, onOrder }: Props) {
  const { lan, links } = useCatalogue();
  const { opponent, clock } = useStore(settings);
  const sides = sidesOf(game).map((colour) => ({
    value: colour,
    label: sideName(game, colour),
    picture: (
      <span class="emblem">
        <PieceIcon piece={emblemOf(game, colour)} />
      </span>
    ),
  }));

  return (
    <>
      <Segmented
        label={t('Opponent')}
        value={opponent}
        items={[
          { value: 'computer', label: t('Computer') },
          { value: 'host', label: t('Friend here') },
          ...(links ? [{ value: 'guest' as const, label: t('Friend by link') }] : []),
        ]}
        onChange={(kind) => changeSettings({ opponent: kind })}
      />
      {opponent === 'computer' && <LevelField />}
      {opponent === 'guest' && !lan && (
        <p class="muted">
          {t('For a friend on another device, start Damoku with “{0}”.', 'damoku web --lan')}
        </p>
      )}
      {opponent !== 'host' && (
        <Segmented<Order>
          label={t('Your side')}
          value={order}
          items={[...sides, { value: 'random', label: t('Random') }]}
          onChange={onOrder}
        />
      )}
      <ClockFields clock={clock} onChange={(control) => changeSettings({ clock: control })} />
    </>
  );
}
