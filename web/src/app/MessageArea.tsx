import './MessageArea.css';

import { useEffect } from 'preact/hooks';

import { classes } from '../ui/classes';
import { announcements, toast } from './messages';
import { useStore } from './store';

const NEWS_MS = 3000;
const FAILURE_MS = 7000;

export function MessageArea() {
  const shown = useStore(toast);
  const spoken = useStore(announcements);

  useEffect(() => {
    const timer = setTimeout(() => toast.set(null), shown?.failed ? FAILURE_MS : NEWS_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <>
      <div class="toasts" role="status">
        {shown && <p class={classes('toast', { failed: shown.failed })}>{shown.text}</p>}
      </div>
      <div class="unseen" role="log">
        {spoken.map(({ serial, text }) => (
          <p key={serial}>{text}</p>
        ))}
      </div>
    </>
  );
}
