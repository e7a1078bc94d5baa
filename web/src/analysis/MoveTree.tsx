import './MoveTree.css';

import { Fragment } from 'preact';

import type { Game } from '../api/types';
import { capitalised, t } from '../app/words';
import { numberText, Sheet, SheetMove, sheetText } from '../table/Sheet';
import { glyphsOf } from './glyphs';
import { continuation, nodeAt, ROOT, type Tree } from './tree';

interface Props {
  game: Game;
  tree: Tree;
  at: number;
  onGo: (index: number) => void;
}

function Comment({ text }: { text: string | undefined }) {
  return text ? <span class="comment">{text}</span> : null;
}

/** A line from its first move on, with each move's alternatives set in below that move. */
function Variation({ first, ...props }: Props & { first: number }) {
  const { game, tree, at, onGo } = props;
  let interrupted = true;

  function draw(index: number) {
    const { parent, number = 0, colour, nags, before, comment } = nodeAt(tree, index);
    const [main, ...others] = nodeAt(tree, parent ?? ROOT).children;
    const alternatives = main === index ? others : [];
    const opens = colour === game.first;
    const numbered = opens || interrupted || Boolean(before);
    interrupted = alternatives.length > 0 || Boolean(comment);
    return (
      <Fragment key={index}>
        <Comment text={before} />
        <SheetMove current={index === at} onClick={() => onGo(index)}>
          {numbered && <span class="move-number">{numberText(number, opens)} </span>}
          {sheetText(nodeAt(tree, index))}
          {glyphsOf(nags)}
        </SheetMove>
        <Comment text={comment} />
        {alternatives.map((other) => (
          <div key={other} class="variation">
            <Variation {...props} first={other} />
          </div>
        ))}
      </Fragment>
    );
  }

  return <>{[first, ...continuation(tree, first)].map(draw)}</>;
}

export function MoveTree(props: Props) {
  const { tree, at } = props;
  const {
    children: [first],
    comment,
  } = nodeAt(tree, ROOT);
  return (
    <Sheet current={at}>
      <div class="move-tree">
        <Comment text={comment} />
        {first === undefined ? (
          <p class="muted">
            {t('Play moves for both sides. Go back and try another to start a variation.')}
          </p>
        ) : (
          <Variation {...props} first={first} />
        )}
        {tree.result && <p class="tree-result">{capitalised(tree.result.text)}</p>}
      </div>
    </Sheet>
  );
}
