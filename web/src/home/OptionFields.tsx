import type { Game, GameOption, Options } from '../api/types';
import { NumberField, SelectField } from '../ui/fields';

interface Props {
  game: Game;
  /** Only those that differ from the preset need be here. */
  options: Options;
  onChange: (options: Options) => void;
  only?: (option: GameOption) => boolean;
}

/** A field for each option that the catalogue gives a game. */
export function OptionFields({ game, options, onChange, only = () => true }: Props) {
  function change(name: string, value: string | number | null) {
    const others = Object.fromEntries(Object.entries(options).filter(([other]) => other !== name));
    onChange(value === null ? others : { ...others, [name]: value });
  }

  function field({ name, label, values, preset, ...limits }: GameOption) {
    const value = options[name] ?? preset;
    const set = (chosen: string | number | null) => change(name, chosen);
    if (values) {
      const items = values.map((item) => ({ value: item.code, label: item.label }));
      return (
        <SelectField key={name} label={label} value={String(value)} items={items} onChange={set} />
      );
    }
    return (
      <NumberField
        key={name}
        label={label}
        value={typeof value === 'number' ? value : null}
        min={limits.least}
        max={limits.most}
        placeholder={limits.preset_label ?? String(preset)}
        onChange={set}
      />
    );
  }

  const shown = game.options.filter(only).sort((a, b) => Number(!a.values) - Number(!b.values));
  return shown.length > 0 ? <div class="fields">{shown.map(field)}</div> : null;
}
