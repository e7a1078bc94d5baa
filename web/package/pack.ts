// pack site|page BUILD OUT SOURCES
//
// Puts the app together with its WebAssembly, as a site or as one page. BUILD is the folder of the
// WebAssembly build, and SOURCES that of its libraries.

import { noticesOf } from './notices';
import { makePage } from './page';
import { makeSite } from './site';

const [kind, build = '', out = '', sources = ''] = process.argv.slice(2);
(kind === 'site' ? makeSite : makePage)(build, out, noticesOf(build, sources));
