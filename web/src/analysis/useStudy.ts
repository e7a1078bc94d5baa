import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { messageOf } from '../api/http';
import { api } from '../api/routes';
import type { Attempt, Game, LegalRoute, Move } from '../api/types';
import { useAnswer } from '../api/useAnswer';
import { announce } from '../app/messages';
import { arrive } from '../app/router';
import { playSound } from '../app/sound';
import { recall, remember } from '../app/storage';
import { t } from '../app/words';
import { moveText } from '../play/texts';
import type { Stride } from '../table/Stepper';
import { addMoves, continuation, lineTo, nodeAt, ROOT, type Tree } from './tree';

/** A study, and the node that is being looked at. */
export interface Draft {
  tree: Tree;
  at: number;
}

const draftKey = (address: string) => `damoku.study.${address}`;

/** What was last worked on at this address in this tab, so that a reload loses nothing. */
export function recallDraft(address: string): Draft | null {
  return recall('sessionStorage', draftKey(address)) as Draft | null;
}

export function useStudy(address: string, initial: Draft, game: Game) {
  const [draft, setDraft] = useState(initial);
  const [pending, setPending] = useState<LegalRoute | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { tree, at } = draft;
  const line = lineTo(tree, at);
  const answer = useAnswer(() => api.position(line), line);
  const edited = useRef(false);

  // A change is kept before it is shown.
  useLayoutEffect(() => {
    // A stored game that was only looked at may have changed by the next visit.
    edited.current ||= draft.tree !== initial.tree;
    if (edited.current) {
      remember('sessionStorage', draftKey(address), draft);
    }
  }, [address, draft, initial]);

  useEffect(() => {
    const last = answer.value?.moves.at(-1);
    setPending(null);
    setRefusal(null);
    if (answer.value) {
      announce(last ? moveText(game, last) : t('Start position'));
    }
  }, [answer.value, game]);

  const goTo = (index: number) => setDraft((now) => ({ ...now, at: index }));

  function follow(moves: Move[]) {
    setDraft((now) => addMoves(now.tree, at, moves));
    playSound('move');
  }

  async function move(attempt: Attempt, known: LegalRoute | null): Promise<boolean> {
    setPending(known);
    try {
      follow((await api.position(line, attempt)).moves.slice(-1));
      return true;
    } catch (error) {
      setPending(null);
      setRefusal(messageOf(error));
      return false;
    }
  }

  function step(stride: Stride) {
    const ahead = continuation(tree, at);
    goTo(
      { first: ROOT, previous: nodeAt(tree, at).parent, next: ahead[0], last: ahead.at(-1) }[
        stride
      ] ?? at,
    );
  }

  /** Goes to the variation above or below, among the moves from the position before. */
  function sidestep(by: number) {
    const siblings = nodeAt(tree, nodeAt(tree, at).parent ?? ROOT).children;
    goTo(at === ROOT ? at : (siblings[siblings.indexOf(at) + by] ?? at));
  }

  function discard() {
    remember('sessionStorage', draftKey(address), null);
    arrive();
  }

  return {
    discard,
    tree,
    at,
    line,
    answer,
    pending,
    refusal,
    setDraft,
    goTo,
    follow,
    move,
    step,
    sidestep,
  };
}

export type StudyControl = ReturnType<typeof useStudy>;
