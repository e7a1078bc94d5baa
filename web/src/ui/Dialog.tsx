import './Dialog.css';

import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

import { t } from '../app/words';
import { Button, IconButton } from './Button';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser holds the focus inside, and gives it back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  function onPress(event: MouseEvent) {
    const onBackdrop = event.target === dialog.current;
    if (onBackdrop) {
      onClose();
    }
  }

  return (
    <dialog
      ref={dialog}
      class="dialog card"
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={onPress}
    >
      <div class="dialog-body stack">
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t('Close')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  verb: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ verb, onConfirm, children, ...dialog }: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="row fill">
        <Button autofocus onClick={dialog.onClose}>
          {t('Cancel')}
        </Button>
        <Button
          look="danger"
          onClick={() => {
            dialog.onClose();
            onConfirm();
          }}
        >
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
