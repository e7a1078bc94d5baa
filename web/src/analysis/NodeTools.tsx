import './NodeTools.css';

import { useState } from 'preact/hooks';

import { t } from '../app/words';
import { sheetText } from '../table/Sheet';
import { IconButton } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { judgements, withJudgementToggled } from './glyphs';
import {
  changeNode,
  isOnMainLine,
  makeMainLine,
  nodeAt,
  removeNode,
  ROOT,
  type TreeNode,
} from './tree';
import type { StudyControl } from './useStudy';

/** Annotates, promotes or deletes the move that is being looked at. */
export function NodeTools({ study: { tree, at, setDraft } }: { study: StudyControl }) {
  const [deleting, setDeleting] = useState(false);
  const { nags = [], comment = '', children } = nodeAt(tree, at);
  const change = (changes: Partial<TreeNode>) =>
    setDraft({ tree: changeNode(tree, at, changes), at });
  const remove = () => setDraft(removeNode(tree, at));

  return (
    <div class="node-tools">
      <div class="glyphs">
        {judgements().map(({ nag, glyph, label }) => (
          <button
            key={nag}
            class="button plain"
            aria-label={label}
            title={label}
            aria-pressed={nags.includes(nag)}
            disabled={at === ROOT}
            onClick={() => change({ nags: withJudgementToggled(nags, nag) })}
          >
            {glyph}
          </button>
        ))}
        <IconButton
          icon="up"
          label={t('Make this the main line')}
          disabled={isOnMainLine(tree, at)}
          onClick={() => setDraft({ tree: makeMainLine(tree, at), at })}
        />
        <IconButton
          icon="trash"
          label={t('Delete from here')}
          disabled={at === ROOT}
          onClick={children.length > 0 ? () => setDeleting(true) : remove}
        />
      </div>
      <textarea
        class="input"
        rows={1}
        aria-label={t('Comment')}
        placeholder={t('Add a comment')}
        value={comment}
        onInput={(event) => change({ comment: event.currentTarget.value })}
      />
      {deleting && (
        <Confirm
          title={t('Delete from {0}?', sheetText(nodeAt(tree, at)))}
          verb={t('Delete')}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          {t('This move goes, with all that follows it.')}
        </Confirm>
      )}
    </div>
  );
}
