import type { Drill } from '../api/types';
import { t } from '../app/words';

/** A puzzle's own question is about its first move. */
export function questionText({ question, attempt }: Drill): string {
  return attempt.answers.length > 0 ? t('Right so far. Find the next move.') : question;
}

/** Why an attempt is no longer a first try. */
export function helpText({ slips, hints }: Drill['attempt']): string | null {
  if (slips > 0) {
    return t('An earlier answer was wrong, so this attempt counts as failed.');
  }
  return hints > 0 ? t('You took a hint, so this does not count as a first try.') : null;
}
