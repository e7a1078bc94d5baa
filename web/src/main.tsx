import './app/tokens.css';
import './app/base.css';

import { render } from 'preact';

import { App } from './app/App';
import { loadLanguage } from './app/language';

void loadLanguage().then(() => render(<App />, document.body));
