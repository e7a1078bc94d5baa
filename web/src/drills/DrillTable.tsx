import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import type { Drill, Game } from '../api/types';
import { useGame } from '../app/catalogue';
import { useKeys } from '../app/keys';
import { announce } from '../app/messages';
import { lineAddress, reviewAddress } from '../app/router';
import { t } from '../app/words';
import { viewAfter } from '../board/entry';
import { isFlippedFor } from '../board/pieces';
import { useMoveEntry } from '../board/useMoveEntry';
import { stagesOfHint } from '../coach/drawing';
import { moveText } from '../play/texts';
import { EntryBoard } from '../table/EntryBoard';
import { MoveInput } from '../table/MoveInput';
import { Stepper } from '../table/Stepper';
import { type Remark, Strip } from '../table/Strip';
import { Table } from '../table/Table';
import { DrillActions, DrillOnward } from './DrillActions';
import { Feedback } from './Feedback';
import { helpText, questionText } from './texts';
import { useDrill } from './useDrill';
import { useExhibit } from './useExhibit';

/** Where a puzzle comes from. The links would give it away, so they wait until it is over. */
function Provenance({ game, drill, over }: { game: Game; drill: Drill; over: boolean }) {
  const { source, grade, start, moves } = drill;
  const facts = [
    game.title,
    source && t('From your own game'),
    grade !== null && t('Grade {0}', grade),
  ];
  const line = { game: game.game, ...start, moves: moves.map(({ move }) => move) };
  return (
    <div class="panel-part row apart muted">
      <span>{facts.filter(Boolean).join(' · ')}</span>
      {over && source && <a href={reviewAddress(source.id, source.ply)}>{t('See the review')}</a>}
      {over && !source && <a href={lineAddress('analysis', line)}>{t('Analyse')}</a>}
    </div>
  );
}

interface Props {
  first: Drill;
  onNext: () => void;
  /** For the foot of the panel. */
  children: ComponentChildren;
}

export function DrillTable({ first, onNext, children }: Props) {
  const game = useGame(first.game);
  const control = useDrill(first);
  const { news, hint, pending, refusal } = control;
  const { drill } = news;
  const exhibit = useExhibit(game, news);
  const [flipped, setFlipped] = useState(isFlippedFor(game, first.solver));
  const over = news.solution !== null;
  const stages = hint ? stagesOfHint(hint.hint, drill.view) : [];
  const given = Math.min(hint?.given ?? 0, stages.length);
  const advice = exhibit || pending ? undefined : stages[given - 1];

  useEffect(() => {
    first.moves.forEach((lead) => announce(moveText(game, lead)));
    [questionText(first), helpText(first.attempt)].forEach((text) => text && announce(text));
  }, [game, first]);
  useKeys(news.feedback?.kind === 'wrong' ? { Escape: control.retry } : {});

  const entry = useMoveEntry({
    game,
    view: exhibit?.scene?.view ?? (pending ? viewAfter(drill.view, pending) : drill.view),
    legal: exhibit || control.busy ? [] : drill.legal,
    stamp: drill.position,
    over,
    busy: pending !== null,
    onRoute: (route, move) => void control.answer({ route }, move),
  });
  const advised: Remark | null = advice ? { kind: 'hint', text: advice.text } : null;

  return (
    <Table
      title={t('Drills: {0}', game.title)}
      view={drill.view}
      board={
        <EntryBoard
          game={game}
          entry={entry}
          flipped={flipped}
          turn={drill.turn.colour}
          motion={exhibit?.scene ? exhibit.scene.motion : (pending ?? drill.moves.at(-1))}
          arrows={exhibit?.scene?.arrows ?? advice?.arrows}
        />
      }
      lead={
        <>
          <Feedback game={game} control={control} exhibit={exhibit} />
          <DrillOnward control={control} onNext={onNext} />
        </>
      }
      strip={
        <Strip
          game={game}
          entry={entry}
          remark={refusal === null ? advised : { kind: 'refusal', text: refusal }}
        />
      }
    >
      {!over && (
        <DrillActions control={control} hint={{ given, stages: stages.length }} onNext={onNext} />
      )}
      <Stepper
        atStart={!exhibit || (exhibit.depth === 0 && exhibit.scene !== null)}
        atEnd={!exhibit || exhibit.depth === exhibit.line.length}
        onStep={(stride) => exhibit?.step(stride)}
        onFlip={() => setFlipped(!flipped)}
      >
        {!over && <MoveInput onMove={(text) => control.answer({ text }, null)} />}
      </Stepper>
      <Provenance game={game} drill={drill} over={over} />
      {children}
    </Table>
  );
}
