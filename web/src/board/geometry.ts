import type { Cell, Game, View } from '../api/types';

/** The side of a cell in the picture's units, as in the sprite. */
export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

/** Where the cells of a view lie in its picture. */
export class Geometry {
  readonly rows: number;
  readonly columns: number;
  /** Around the cells, for the coordinates of a board that has no room for them inside. */
  readonly margin: number;

  constructor(
    game: Game,
    view: View,
    readonly flipped: boolean,
    readonly labelled: boolean,
  ) {
    const crowded = game.surface === 'points' || game.surface === 'tiles';
    this.rows = view.rows;
    this.columns = view.columns;
    this.margin = crowded && labelled ? 0.55 * CELL : 0;
  }

  get width(): number {
    return this.columns * CELL + 2 * this.margin;
  }

  get height(): number {
    return this.rows * CELL + 2 * this.margin;
  }

  get viewBox(): string {
    return `${-this.margin} ${-this.margin} ${this.width} ${this.height}`;
  }

  /** The cell that is shown in a row and a column, counted from the top left of the screen. */
  cellAt(row: number, column: number): Cell {
    return this.turned(row * this.columns + column);
  }

  placeOf(cell: Cell): { row: number; column: number } {
    const shown = this.turned(cell);
    return { row: Math.floor(shown / this.columns), column: shown % this.columns };
  }

  contains(row: number, column: number): boolean {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  corner(cell: Cell): Point {
    const { row, column } = this.placeOf(cell);
    return { x: column * CELL, y: row * CELL };
  }

  centre(cell: Cell): Point {
    const { x, y } = this.corner(cell);
    return { x: x + CELL / 2, y: y + CELL / 2 };
  }

  /** An SVG transform that puts the origin at a cell's corner. */
  at(cell: Cell): string {
    const { x, y } = this.corner(cell);
    return `translate(${x} ${y})`;
  }

  private turned(cell: Cell): Cell {
    return this.flipped ? this.rows * this.columns - 1 - cell : cell;
  }
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
