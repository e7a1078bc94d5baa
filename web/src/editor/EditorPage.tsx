import { api } from '../api/routes';
import { useAnswer } from '../api/useAnswer';
import { findGame, useCatalogue } from '../app/catalogue';
import { lineOfQuery, type Place } from '../app/router';
import { t } from '../app/words';
import { Awaited, Failed } from '../ui/States';
import { Editor } from './Editor';

export function EditorPage({ query }: Place) {
  const catalogue = useCatalogue();
  const line = lineOfQuery(query, catalogue.games[0]?.game ?? '');
  const game = findGame(catalogue, line.game);
  const answer = useAnswer(() => api.setup(line, []));
  if (!game) {
    return <Failed message={t('There is no game “{0}”.', line.game)} />;
  }
  if (!game.editable) {
    return <Failed message={t('The positions of this game cannot be set up.')} />;
  }
  return <Awaited answer={answer}>{(setup) => <Editor game={game} initial={setup} />}</Awaited>;
}
