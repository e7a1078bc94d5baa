// What the coach says, as marks on a board.

import type { Cell, Emphasis, Frame, Hint, Move, Reason, View } from '../api/types';
import type { Arrow } from '../board/Arrows';
import { cellsOf } from '../board/pieces';

export function viewOfFrame(view: View, { cells, marks }: Frame): View {
  return { ...view, cells, marks, prompt: null, question: null };
}

export function arrowOf(move: Move, pen: Arrow['pen']): Arrow {
  return { cells: cellsOf(move.route), pen };
}

/** What the player could do is drawn as advice, and what the opponent can do as a threat. */
export function arrowsOfReason({ about, arrows, spots }: Reason, view: View): Arrow[] {
  const gainer = about === 'allowed' || about === 'threat' ? 'threat' : 'best';
  const pen = (emphasis: Emphasis) => (emphasis === 'move' ? gainer : emphasis);
  const cell = (name: string): Cell => view.names.indexOf(name);
  return [
    ...spots.map((spot): Arrow => ({
      cells: [cell(spot.cell)],
      pen: pen(spot.emphasis),
      order: spot.order,
    })),
    ...arrows.map(({ from, to, emphasis }): Arrow => ({
      cells: [cell(from), cell(to)],
      pen: pen(emphasis),
    })),
  ];
}

/** What a board shows of some advice, and what is said under it. */
export interface Advice {
  text: string;
  arrows: Arrow[];
}

/** The stages of a hint, each giving more away than the one before. */
export function stagesOfHint({ move, text, stages, reason }: Hint, view: View): Advice[] {
  const drawn = reason ? arrowsOfReason(reason, view) : [];
  const last = { text, arrows: drawn.length > 0 ? drawn : [arrowOf(move, 'best')] };
  if (stages === null) {
    return [last];
  }
  const pen = stages.cells.length > 1 ? 'area' : 'best';
  const place = stages.cells.map((cell): Arrow => ({ cells: [cell], pen }));
  return [{ text: stages.idea, arrows: [] }, { text: stages.piece, arrows: place }, last];
}
