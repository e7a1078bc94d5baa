// For the plain JavaScript outside web/ and bindings/, whose globals vary with where it runs.

import js from '@eslint/js';

export default [
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'no-undef': 'off' } },
];
