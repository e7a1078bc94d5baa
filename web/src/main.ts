// The app as `damoku web` serves it. standalone/ starts it with no server.

import { startApp } from './app/start';

void startApp();
