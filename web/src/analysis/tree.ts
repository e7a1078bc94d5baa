// A study's variations. Nodes keep their index for good, so an index can stand for a position;
// one that is deleted is only cut off from its parent. Every change gives a new tree.

import type { Line, Move, Position, Study, StudyNode } from '../api/types';

export interface TreeNode extends StudyNode {
  children: number[];
}

export interface Tree extends Omit<Study, 'nodes'> {
  nodes: TreeNode[];
}

export const ROOT = 0;

export function nodeAt(tree: Tree, index: number): TreeNode {
  const node = tree.nodes[index];
  if (node === undefined) {
    throw new RangeError(`The study has no node ${index}`);
  }
  return node;
}

export function treeOfStudy(study: Study): Tree {
  const nodes = study.nodes.map((node): TreeNode => ({ ...node, children: [] }));
  nodes.forEach(({ parent }, index) => {
    if (parent !== null) {
      nodes[parent]?.children.push(index);
    }
  });
  return { ...study, nodes };
}

function nodeOfMove(parent: number, { move, notation, caption, number, colour }: Move): StudyNode {
  return { parent, move, notation, caption, number, colour };
}

export function treeOfPosition({ game, start, moves }: Position): Tree {
  const nodes = [{ parent: null }, ...moves.map((move, index) => nodeOfMove(index, move))];
  return treeOfStudy({ game, ...start, tags: [], result: null, nodes });
}

/** Breadth first, which puts each parent before its children and keeps their order. */
export function studyOfTree(tree: Tree): Study {
  const nodes: StudyNode[] = [];
  const queue = [{ index: ROOT, parent: null as number | null }];
  for (const { index, parent } of queue) {
    const { children, ...node } = nodeAt(tree, index);
    queue.push(...children.map((child) => ({ index: child, parent: nodes.length })));
    nodes.push({ ...node, parent });
  }
  return { ...tree, nodes };
}

/** From the root to a node, both included. */
export function pathTo(tree: Tree, index: number): number[] {
  const path = [];
  for (let at: number | null = index; at !== null; at = nodeAt(tree, at).parent) {
    path.push(at);
  }
  return path.reverse();
}

/** The nodes that continue the line after a node. */
export function continuation(tree: Tree, index: number): number[] {
  const line = [];
  for (
    let [at] = nodeAt(tree, index).children;
    at !== undefined;
    [at] = nodeAt(tree, at).children
  ) {
    line.push(at);
  }
  return line;
}

export function lineTo(tree: Tree, index: number): Line {
  let position = tree.position;
  let moves: string[] = [];
  for (const { move, setup } of pathTo(tree, index).map((at) => nodeAt(tree, at))) {
    if (setup !== undefined) {
      position = setup;
      moves = [];
    } else if (move !== undefined) {
      moves.push(move);
    }
  }
  return { game: tree.game, options: tree.options, position, moves };
}

export function changeNode(tree: Tree, index: number, changes: Partial<TreeNode>): Tree {
  return {
    ...tree,
    nodes: tree.nodes.map((node, at) => (at === index ? { ...node, ...changes } : node)),
  };
}

/** A result belongs to the end of the main line, and goes when that changes. */
function withChildren(tree: Tree, index: number, children: number[]): Tree {
  const changed = changeNode(tree, index, { children });
  const sameEnd = continuation(tree, ROOT).at(-1) === continuation(changed, ROOT).at(-1);
  return sameEnd ? changed : { ...changed, result: null };
}

/** Follows the moves from a node, adding those that the tree lacks. */
export function addMoves(tree: Tree, from: number, moves: Move[]): { tree: Tree; at: number } {
  let at = from;
  let grown = tree;
  for (const move of moves) {
    const { children } = nodeAt(grown, at);
    let child = children.find((index) => grown.nodes[index]?.move === move.move);
    if (child === undefined) {
      child = grown.nodes.length;
      const nodes = [...grown.nodes, { ...nodeOfMove(at, move), children: [] }];
      grown = withChildren({ ...grown, nodes }, at, [...children, child]);
    }
    at = child;
  }
  return { tree: grown, at };
}

function siblingsOf(tree: Tree, index: number): { parent: number; others: number[] } {
  const parent = nodeAt(tree, index).parent ?? ROOT;
  return { parent, others: nodeAt(tree, parent).children.filter((child) => child !== index) };
}

export function removeNode(tree: Tree, index: number): { tree: Tree; at: number } {
  const { parent, others } = siblingsOf(tree, index);
  return { tree: withChildren(tree, parent, others), at: parent };
}

export function makeMainLine(tree: Tree, index: number): Tree {
  return pathTo(tree, index)
    .slice(1)
    .reduce((promoted, at) => {
      const { parent, others } = siblingsOf(promoted, at);
      return nodeAt(promoted, parent).children[0] === at
        ? promoted
        : withChildren(promoted, parent, [at, ...others]);
    }, tree);
}

export function isOnMainLine(tree: Tree, index: number): boolean {
  return index === ROOT || continuation(tree, ROOT).includes(index);
}
