import './Feedback.css';

import type { Game } from '../api/types';
import { t } from '../app/words';
import { Variation } from '../coach/Variation';
import { Icon } from '../ui/Icon';
import { helpText, questionText } from './texts';
import type { DrillControl } from './useDrill';
import type { ExhibitControl } from './useExhibit';

interface Props {
  game: Game;
  control: DrillControl;
  exhibit: ExhibitControl;
}

/** The question, and then what came of the last answer. */
export function Feedback({ game, control, exhibit }: Props) {
  const { drill, feedback, solution, result } = control.news;
  const wrong = feedback?.kind === 'wrong';
  const good = feedback?.kind === 'right' || feedback?.kind === 'solved';
  const prompt = solution ? t('The solution') : questionText(drill);
  // Before the end, only what happened before this page opened is news.
  const counted = solution ? feedback && drill.attempt : control.first.attempt;
  const help = counted && helpText(counted);

  return (
    <div class="panel-part feedback" data-kind={feedback?.kind}>
      <div role="status">
        <h2>
          {good && <Icon name="check" />}
          {wrong && <Icon name="close" />}
          {wrong ? t('That is not it') : (feedback?.text ?? prompt)}
        </h2>
        {wrong && <p>{feedback.text}</p>}
        {solution && <p>{solution.reason.text}</p>}
        {help && <p class="muted">{help}</p>}
        {solution && <p class="muted">{result?.text}</p>}
      </div>
      {exhibit && (
        <Variation
          game={game}
          label={wrong ? t('What follows') : t('Solution')}
          pen={wrong ? 'threat' : 'best'}
          frames={exhibit.line}
          shown={exhibit.depth}
          onShow={exhibit.show}
        />
      )}
    </div>
  );
}
