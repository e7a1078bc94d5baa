import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { PROJECT } from './support';

/** The blocks of code in the manual that was installed. */
export function examples(language: string): string[] {
  const manual = readFileSync(join(PROJECT, 'node_modules/damoku/README.md'), 'utf8');
  const blocks = manual.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'));
  return Array.from(blocks, ([, code = '']) => code);
}
