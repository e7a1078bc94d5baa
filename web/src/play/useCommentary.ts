import { useEffect, useRef } from 'preact/hooks';

import type { Game, GameState } from '../api/types';
import { announce } from '../app/messages';
import { gameAddress, rewriteAddress } from '../app/router';
import { playSound } from '../app/sound';
import { t } from '../app/words';
import { moveText, statusText, waitingText } from './texts';

function soundOf(before: GameState, now: GameState) {
  if (now.outcome && !before.outcome) {
    const won = now.you.seats.some((seat) => now.players[seat]?.colour === now.outcome?.winner);
    return won ? 'won' : 'ended';
  }
  if (now.stamp === before.stamp) {
    return now.offer && !before.offer ? 'offer' : null;
  }
  if (now.view.marks.check) {
    return 'check';
  }
  const captured = ({ material }: GameState) =>
    material ? material.white.captured + material.black.captured : '';
  return captured(now).length > captured(before).length ? 'capture' : 'move';
}

function useAnnouncement(text: string | undefined) {
  useEffect(() => {
    if (text !== undefined) {
      announce(text);
    }
  }, [text]);
}

/** Answers each change of a game with words for a screen reader, a sound, or a new address. */
export function useCommentary(game: Game, state: GameState, key: string | null): void {
  const last = useRef(state);

  useEffect(() => {
    const before = last.current;
    const sound = soundOf(before, state);
    last.current = state;

    for (const move of state.moves.slice(before.moves.length)) {
      announce(moveText(game, move));
    }
    if (state.moves.length < before.moves.length) {
      announce(t('The move was taken back.'));
    }
    if (state.outcome && !before.outcome) {
      announce(statusText(game, state));
    }
    if (sound) {
      playSound(sound);
    }
    if (state.id !== before.id) {
      rewriteAddress(gameAddress({ id: state.id, key }));
    }
  }, [game, state, key]);

  // Of the notes that appear on a page, screen readers read only alerts, such as a failure to save.
  useAnnouncement(state.notice?.code === 'unsaved' ? undefined : state.notice?.text);
  useAnnouncement(state.outcome ? undefined : state.claim?.text);
  useAnnouncement(waitingText(game, state));
}
