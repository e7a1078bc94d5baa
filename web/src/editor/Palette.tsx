import './Palette.css';

import { EMPTY, type Game } from '../api/types';
import { capitalised, t } from '../app/words';
import { describePiece } from '../board/describe';
import { PieceIcon } from '../board/PieceIcon';
import { Icon } from '../ui/Icon';

/** The letter that a click puts down, or null to move pieces. */
export type Tool = string | null;

interface Props {
  game: Game;
  tool: Tool;
  onChoose: (tool: Tool) => void;
}

export function Palette({ game, tool, onChoose }: Props) {
  const tools = (colour: string) =>
    game.pieces
      .filter((piece) => piece.colour === colour)
      .map((piece) => ({
        value: piece.letter,
        label: capitalised(describePiece(game, piece)),
        picture: <PieceIcon piece={piece} />,
      }));
  const all = [
    { value: null, label: t('Move pieces'), picture: <Icon name="pointer" /> },
    ...tools('white'),
    { value: EMPTY, label: t('Remove pieces'), picture: <Icon name="erase" /> },
    ...tools('black'),
  ];

  return (
    <div
      class="palette"
      role="group"
      aria-label={t('Pieces')}
      style={{ '--half': Math.ceil(all.length / 2) }}
    >
      {all.map(({ value, label, picture }) => (
        <button
          key={value}
          aria-label={label}
          title={label}
          aria-pressed={value === tool}
          onClick={() => onChoose(value)}
        >
          {picture}
        </button>
      ))}
    </div>
  );
}
