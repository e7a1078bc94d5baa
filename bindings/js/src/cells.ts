// Cells and steps have numbers in C, and names here.

import type { Pointer } from './c.js';
import { infoOf, type Piece } from './catalogue.js';
import { badArgument } from './errors.js';
import { c, text, written } from './wasm.js';

const FIRST_CHOICE = 1200;

export function cellName(board: Pointer, cell: number): string {
  return written((out, size) => c.dmk_board_cell_name(board, cell, out, size));
}

export function cellNamed(board: Pointer, name: string): number {
  const cell = c.dmk_board_cell_named(board, text(name, 'a cell'));
  if (cell < 0) {
    throw badArgument(`this board has no cell "${name}"`);
  }
  return cell;
}

export function stepName(board: Pointer, step: number): string {
  return infoOf(board).choices[step - FIRST_CHOICE]?.code ?? cellName(board, step);
}

export function stepNamed(board: Pointer, name: string): number {
  const choice = infoOf(board).choices.findIndex(({ code }) => code === name);
  return choice >= 0 ? FIRST_CHOICE + choice : cellNamed(board, name);
}

export function pieceOn(board: Pointer, cell: number, kinds = infoOf(board).pieces): Piece | null {
  const found = String.fromCharCode(c.dmk_board_get(board, cell));
  return kinds.find(({ letter }) => letter === found) ?? null;
}

export function piecesOn(board: Pointer): Map<string, Piece> {
  const kinds = infoOf(board).pieces;
  const pieces = new Map<string, Piece>();
  for (let cell = 0; cell < c.dmk_board_rows(board) * c.dmk_board_columns(board); cell++) {
    const piece = pieceOn(board, cell, kinds);
    if (piece !== null) {
      pieces.set(cellName(board, cell), piece);
    }
  }
  return pieces;
}
