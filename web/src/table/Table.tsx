import './Table.css';
import './phone.css';

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { View } from '../api/types';
import { useSmallScreen } from '../app/screen';
import { t } from '../app/words';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';

/** On a phone, the cells of a larger board are too small for a finger. */
const MOST_CELLS_ACROSS = 12;

/** A board of this shape needs a whole screen's width, even on a phone that lies on its side. */
const WIDE_SHAPE = 1.5;

/** The room that the coordinates take round a board, in cells. */
const MARGINS = 1.1;

interface Props {
  title: string;
  view: View;
  board: ComponentChildren;
  /** Laid over the board. */
  cover?: ComponentChildren;
  /** What must be seen with the board. It heads the panel, or on a phone follows the board. */
  lead?: ComponentChildren;
  /** Under the board. */
  strip?: ComponentChildren;
  /** Along the board's left edge. */
  gauge?: ComponentChildren;
  /** Above and below the panel, or the board on a narrow screen. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  children: ComponentChildren;
}

/** An enlarged board opens at its middle, and then follows the stones that are put down. */
function useZoom({ rows, columns, cells }: View) {
  const frame = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(false);
  const offered = useSmallScreen() && Math.max(rows, columns) > MOST_CELLS_ACROSS;
  const zoomed = offered && wanted;

  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo(
      (box.scrollWidth - box.clientWidth) / 2,
      (box.scrollHeight - box.clientHeight) / 2,
    );
  }, [zoomed]);
  useLayoutEffect(() => {
    if (zoomed) {
      frame.current
        ?.querySelector('.last-dot')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }, [zoomed, cells]);

  return { frame, offered, zoomed, toggle: () => setWanted(!wanted) };
}

/** The layout of every page with a board: the board as large as fits, and a panel beside it. */
export function Table(props: Props) {
  const { title, view, board, cover, lead, strip, gauge, top, bottom, children } = props;
  const { frame, offered, zoomed, toggle } = useZoom(view);
  const shape = (view.columns + MARGINS) / (view.rows + MARGINS);
  const looks = { gauged: Boolean(gauge), wide: shape > WIDE_SHAPE, zoomed };
  return (
    <div class="table-room">
      <div class={classes('table', looks)} style={{ '--shape': shape, '--across': view.columns }}>
        <h1 class="unseen">{title}</h1>
        <div class="table-stage">
          {top && <div class="table-top">{top}</div>}
          {gauge && <div class="table-gauge">{gauge}</div>}
          <div class="table-board">
            <div ref={frame} class="table-frame">
              {board}
            </div>
            {cover}
          </div>
          {bottom && <div class="table-bottom">{bottom}</div>}
          <div class="table-words">
            {offered && (
              <IconButton
                icon={zoomed ? 'unzoom' : 'zoom'}
                label={zoomed ? t('Show the whole board') : t('Enlarge the board')}
                onClick={toggle}
              />
            )}
            {lead && <div class="table-lead">{lead}</div>}
            <div class="table-strip">{strip}</div>
          </div>
        </div>
        <div class="table-panel card">{children}</div>
      </div>
    </div>
  );
}
