// The licences of all that the app holds with no server.

import { join } from 'node:path';

import { source } from './parts';

/** Each library that is compiled in comes from a source package of Debian's, which names its terms. */
export function noticesOf(build: string, sources: string): string {
  const libraries = source('../packages.txt')
    .split('\n')
    .flatMap((line) => (line.startsWith('source ') ? line.split(/ +/).slice(1) : []));
  const licences = [
    ['Damoku', '../LICENSE'],
    ['Preact', join(build, 'web/node_modules/preact/LICENSE')],
    ...libraries.map((name) => [name, join(sources, name, 'debian/copyright')]),
  ];
  return licences.map(([name, path = '']) => `==== ${name} ====\n\n${source(path)}`).join('\n\n');
}
