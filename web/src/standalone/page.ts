// The app as one file, which holds the others as base64 in elements of their names.

import { startStandalone } from './start';

void startStandalone((file) =>
  fetch(`data:application/gzip;base64,${document.getElementById(file)?.textContent ?? ''}`),
);
