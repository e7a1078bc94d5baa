import rules from '../../web/eslint.config.js';

export default rules.map((entry) => ({ ...entry, files: ['{src,pack,tests}/**/*.{ts,tsx}'] }));
