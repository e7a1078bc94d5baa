import { useState } from 'preact/hooks';

import type { Game, Position, Report } from '../api/types';
import { useKeys } from '../app/keys';
import { useTitle } from '../app/router';
import { useSmallScreen } from '../app/screen';
import { settings } from '../app/settings';
import { useStore } from '../app/store';
import { capitalised, t, turnText } from '../app/words';
import type { Arrow } from '../board/Arrows';
import { viewAfter } from '../board/entry';
import { cellsOf } from '../board/pieces';
import { useMoveEntry } from '../board/useMoveEntry';
import { playersText } from '../library/entries';
import { EntryBoard } from '../table/EntryBoard';
import { MoveInput } from '../table/MoveInput';
import { Stepper } from '../table/Stepper';
import { type Remark, Strip } from '../table/Strip';
import { Table } from '../table/Table';
import { Tabs } from '../ui/Tabs';
import { EnginePanel } from './EnginePanel';
import { EvaluationBar } from './EvaluationBar';
import { Explorer } from './Explorer';
import { MoveTree } from './MoveTree';
import { NodeTools } from './NodeTools';
import { GameSwitch, StudyTools } from './StudyTools';
import { nodeAt, ROOT } from './tree';
import { useEngine } from './useEngine';
import type { StudyControl } from './useStudy';

/** The best last, so that it lies on top. */
function arrowsOf(report: Report | null): Arrow[] {
  const arrows = report?.lines.map(({ moves }, rank): Arrow => ({
    cells: cellsOf(moves[0]?.route ?? []),
    pen: rank === 0 ? 'best' : 'other',
  }));
  return arrows?.reverse() ?? [];
}

function situationText(game: Game, { outcome, view, turn }: Position): string {
  return outcome?.text ?? view.question ?? view.prompt ?? turnText(game, turn.colour);
}

interface Props {
  game: Game;
  study: StudyControl;
  position: Position;
}

export function StudyTable({ game, study, position }: Props) {
  const { tree, at, line, pending, refusal } = study;
  const { engine: engineOn, lines } = useStore(settings);
  const [flipped, setFlipped] = useState(position.material !== null && game.first === 'black');
  const small = useSmallScreen();
  const contested = game.seats > 1;
  const settled = study.answer.fresh && !pending;
  const engine = useEngine(
    contested && engineOn && settled && !position.outcome ? line : null,
    lines,
  );
  const players = playersText(game, Object.fromEntries(tree.tags));
  const title = t('Analysis: {0}', players || game.title);
  useTitle(title);
  useKeys({ ArrowUp: () => study.sidestep(-1), ArrowDown: () => study.sidestep(1) });

  const entry = useMoveEntry({
    game,
    view: pending ? viewAfter(position.view, pending) : position.view,
    legal: settled ? position.legal : [],
    stamp: position.position,
    busy: pending !== null,
    over: position.outcome !== null,
    onRoute: (route, move) => void study.move({ route }, move),
  });

  const situation = situationText(game, position);
  const note: Remark | null = small ? null : { kind: 'note', text: situation };
  const moves = (
    <>
      <div class="study-title">
        {nodeAt(tree, ROOT).children.length === 0 ? (
          <GameSwitch game={game} />
        ) : (
          <p class="muted clipped">{[game.title, players].filter(Boolean).join(' · ')}</p>
        )}
      </div>
      <MoveTree game={game} tree={tree} at={at} onGo={study.goTo} />
      <NodeTools study={study} />
    </>
  );

  return (
    <Table
      title={title}
      view={position.view}
      gauge={
        contested && (
          <EvaluationBar
            on={engineOn}
            score={engine.report?.lines[0]?.score}
            outcome={position.outcome}
            flipped={flipped}
          />
        )
      }
      board={
        <EntryBoard
          game={game}
          entry={entry}
          flipped={flipped}
          turn={position.turn.colour}
          motion={pending ?? position.moves.at(-1)}
          arrows={arrowsOf(engine.report)}
        />
      }
      lead={
        small && (
          <p class="panel-part" role="status">
            {capitalised(situation)}
          </p>
        )
      }
      strip={
        <Strip
          game={game}
          entry={entry}
          remark={refusal === null ? note : { kind: 'refusal', text: refusal }}
        />
      }
    >
      <Stepper
        atStart={at === ROOT}
        atEnd={nodeAt(tree, at).children.length === 0}
        onStep={study.step}
        onFlip={() => setFlipped(!flipped)}
      >
        <MoveInput onMove={(text) => study.move({ text }, null)} />
      </Stepper>
      {contested && (
        <EnginePanel
          game={game}
          engine={engine}
          outcome={position.outcome}
          onFollow={study.follow}
        />
      )}
      <Tabs
        tabs={[
          { label: t('Moves'), content: moves },
          {
            label: t('Explorer'),
            content: <Explorer game={game} line={line} onFollow={study.follow} />,
          },
          {
            label: t('Tools'),
            content: <StudyTools game={game} study={study} position={position} flipped={flipped} />,
          },
        ]}
      />
    </Table>
  );
}
