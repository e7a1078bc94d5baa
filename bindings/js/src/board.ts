// Defines <damoku-board>.

import { DamokuBoard } from './element/DamokuBoard.js';

export type { DamokuBoard } from './element/DamokuBoard.js';
export type * from './element/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'damoku-board': DamokuBoard;
  }
}

if (customElements.get('damoku-board') === undefined) {
  customElements.define('damoku-board', DamokuBoard);
}
