import './tokens.css';
import './base.css';

import { render } from 'preact';

import { App } from './App';
import { loadLanguage } from './language';

export async function startApp(): Promise<void> {
  await loadLanguage();
  document.querySelector('.splash')?.remove();
  render(<App />, document.body);
}
