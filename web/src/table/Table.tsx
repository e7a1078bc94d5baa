import './Table.css';

import type { ComponentChildren } from 'preact';

import type { View } from '../api/types';
import { classes } from '../ui/classes';

interface Props {
  title: string;
  view: View;
  board: ComponentChildren;
  /** Under the board. */
  strip: ComponentChildren;
  /** Along the board's left edge. */
  gauge?: ComponentChildren;
  /** Above and below the panel, or the board on a narrow screen. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of every page with a board: the board as large as fits, and a panel beside it. */
export function Table({ title, view, board, strip, gauge, top, bottom, children }: Props) {
  const shape = { '--shape': view.columns / view.rows, '--across': view.columns };
  return (
    <div class={classes('table', { gauged: Boolean(gauge) })} style={shape}>
      <h1 class="unseen">{title}</h1>
      {top && <div class="table-top">{top}</div>}
      {gauge && <div class="table-gauge">{gauge}</div>}
      <div class="table-board">{board}</div>
      <div class="table-strip">{strip}</div>
      {bottom && <div class="table-bottom">{bottom}</div>}
      <div class="table-panel card">{children}</div>
    </div>
  );
}
