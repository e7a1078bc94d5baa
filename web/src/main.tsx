import './app/tokens.css';
import './app/base.css';

import { render } from 'preact';

import { App } from './app/App';

render(<App />, document.body);
