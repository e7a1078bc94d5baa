import './MoveInput.css';

import { useRef } from 'preact/hooks';

import { useKeys } from '../app/keys';
import { t } from '../app/words';

/** `onMove` says whether the move was played. A refused one stays, to be mended. */
export function MoveInput({ onMove }: { onMove: (text: string) => Promise<boolean> }) {
  const input = useRef<HTMLInputElement>(null);
  const queue = useRef(Promise.resolve(true));
  const latest = useRef(onMove);
  latest.current = onMove;
  useKeys({ '/': () => input.current?.focus() });

  async function submit(field: HTMLInputElement) {
    const typed = field.value;
    if (typed.trim() === '') {
      return;
    }
    field.value = '';
    // A move that is typed while the last is on its way belongs to the position after that.
    queue.current = queue.current.then(() => latest.current(typed.trim()));
    if (!(await queue.current) && field.value === '') {
      field.value = typed;
      field.select();
    }
  }

  function onKey(event: KeyboardEvent) {
    if (event.key === 'Escape') {
      input.current?.blur();
    }
  }

  return (
    <form
      class="move-input"
      onSubmit={(event) => {
        event.preventDefault();
        if (input.current) {
          void submit(input.current);
        }
      }}
    >
      <input
        ref={input}
        class="input"
        aria-label={t('Type a move')}
        placeholder={t('Type a move')}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={onKey}
      />
    </form>
  );
}
