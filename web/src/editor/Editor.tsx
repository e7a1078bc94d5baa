import { useState } from 'preact/hooks';

import { type Cell, EMPTY, type Game, OFF_BOARD, type Options, type Setup } from '../api/types';
import { copy, copyAddress } from '../app/files';
import { useKeys } from '../app/keys';
import { go, lineAddress, useTitle } from '../app/router';
import { t, turnText } from '../app/words';
import { Board } from '../board/Board';
import { isPiece, sidesOf } from '../board/pieces';
import type { Handlers } from '../board/usePointer';
import { NewGameDialog } from '../home/NewGameDialog';
import { OptionFields } from '../home/OptionFields';
import { DiagramDownload } from '../table/Download';
import { GameSelect } from '../table/GameSelect';
import { Table } from '../table/Table';
import { Button } from '../ui/Button';
import { Field, Segmented } from '../ui/fields';
import { Note } from '../ui/States';
import { Palette, type Tool } from './Palette';
import { useSetup } from './useSetup';

type Editing = ReturnType<typeof useSetup>;

function useHands({ setup: { view }, edit }: Editing, tool: Tool) {
  const [held, setHeld] = useState<Cell | null>(null);
  const playedOn = (cell: Cell) => view.cells[cell] !== OFF_BOARD;

  function carry(from: Cell, to: Cell | null) {
    setHeld(null);
    if (to === null) {
      edit({ cell: from, piece: EMPTY });
    } else if (to !== from && playedOn(to)) {
      edit({ cell: from, piece: EMPTY }, { cell: to, piece: view.cells.charAt(from) });
    }
  }

  function put(cell: Cell, piece: string) {
    if (playedOn(cell)) {
      edit({ cell, piece: view.cells[cell] === piece ? EMPTY : piece });
    }
  }

  function onPick(cell: Cell) {
    if (tool !== null) {
      put(cell, tool);
    } else if (held !== null) {
      carry(held, cell);
    } else if (isPiece(view.cells[cell])) {
      setHeld(cell);
    }
  }

  const handlers: Handlers = {
    onPick,
    onSecondary: (cell) => put(cell, EMPTY),
    isOpen: (cell) => tool !== null && playedOn(cell),
    canDrag: (cell) => isPiece(view.cells[cell]),
    onDrop: carry,
  };
  return { handlers, selected: held === null || tool !== null ? [] : [held] };
}

/** Keeps what is being typed until it has been read as a position. */
function PositionField({
  position,
  onChange,
}: {
  position: string;
  onChange: (text: string) => void;
}) {
  const [typed, setTyped] = useState({ over: position, text: position });
  return (
    <Field label={t('Position as text')}>
      <input
        class="input code"
        spellcheck={false}
        value={typed.over === position ? typed.text : position}
        onInput={(event) => setTyped({ over: position, text: event.currentTarget.value })}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Editor({ game, initial }: { game: Game; initial: Setup }) {
  const editing = useSetup(game.game, initial);
  const { setup, edit, load } = editing;
  const [tool, setTool] = useState<Tool>(null);
  const [options, setOptions] = useState<Options>({});
  const [flipped, setFlipped] = useState(false);
  const [starting, setStarting] = useState(false);
  const hands = useHands(editing, tool);
  const line = { game: game.game, position: setup.position };
  const problem = editing.error ?? setup.problem;
  const flip = () => setFlipped(!flipped);
  useKeys({ f: flip });
  useTitle(t('Set up a position'));

  return (
    <Table
      title={t('Set up a position')}
      view={setup.view}
      board={<Board game={game} view={setup.view} flipped={flipped} {...hands} />}
      lead={
        <div class="panel-part stack tight editor-tools">
          <Palette game={game} tool={tool} onChoose={setTool} />
          <Segmented
            label={t('Turn')}
            value={setup.turn}
            items={sidesOf(game).map((colour) => ({
              value: colour,
              label: turnText(game, colour),
            }))}
            onChange={(turn) => edit({ turn })}
          />
        </div>
      }
      strip={
        problem === null ? (
          <Note>{t('This position can be played.')}</Note>
        ) : (
          <Note tone="bad">{problem}</Note>
        )
      }
    >
      <div class="toolbar">
        <Button look="tool" icon="undo" onClick={() => load({ options })}>
          {t('Start position')}
        </Button>
        <Button look="tool" icon="trash" onClick={() => edit({ clear: true })}>
          {t('Clear')}
        </Button>
        <Button look="tool" icon="flip" onClick={flip}>
          {t('Flip')}
        </Button>
      </div>
      <div class="panel-part row fill">
        <Button
          look="primary"
          icon="play"
          disabled={setup.problem !== null}
          onClick={() => setStarting(true)}
        >
          {t('Play from here')}
        </Button>
        <Button
          icon="analyse"
          disabled={setup.problem !== null}
          href={lineAddress('analysis', line)}
        >
          {t('Analyse')}
        </Button>
      </div>
      <div class="panel-part stack tight">
        <GameSelect
          value={game.game}
          only={({ editable }) => editable}
          onChange={(name) => go(lineAddress('editor', { game: name }))}
        />
        <OptionFields
          game={game}
          only={({ values }) => values === null}
          options={options}
          onChange={(chosen) => {
            setOptions(chosen);
            load({ options: chosen });
          }}
        />
        <PositionField position={setup.position} onChange={(position) => load({ position })} />
        <div class="row fill">
          <Button icon="copy" onClick={() => copy(setup.position)}>
            {t('Copy position')}
          </Button>
          <Button icon="copy" onClick={() => copyAddress(lineAddress('editor', line))}>
            {t('Copy link')}
          </Button>
        </div>
        <DiagramDownload line={line} flipped={flipped} />
        {starting && (
          <NewGameDialog
            game={game}
            from={{ line, turn: setup.turn }}
            onClose={() => setStarting(false)}
          />
        )}
      </div>
    </Table>
  );
}
