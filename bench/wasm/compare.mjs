// See bench/wasm-speed, which runs this in web/.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';

import { launchChromium } from '../../web/tests/browser.ts';

const LEAST_ROUNDS = 5;
const MS_PER_GAME = 1000 * Number(process.env.SECONDS_PER_GAME ?? 5);
const SERVED = /^\/(bench\/wasm|tests\/wasm|build-wasm\/tests\/wasm|weights)\/[\w-]+\.\w+$/;

function benchNatively(games) {
  const output = execFileSync(process.env.NATIVE, ['bench', '--json', ...games]).toString();
  return output.trim().split('\n').map(JSON.parse).slice(0, -1);
}

function serve(request, response) {
  const isFile = SERVED.test(request.url);
  response.setHeader('Content-Type', isFile ? 'text/javascript' : 'text/html');
  response.end(isFile ? readFileSync(`..${request.url}`) : '');
}

async function openPage(browser, port) {
  const page = await browser.newPage();
  const weights = readdirSync('../weights').filter((file) => file.endsWith('.nn'));
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.evaluate(async (files) => {
    globalThis.runner = await import(`${location.origin}/bench/wasm/page.mjs`);
    await globalThis.runner.loadWeights(files);
  }, weights);
  return page;
}

/** The first round shows the code as a first move meets it, before the browser has optimised it. */
async function compare(page, game) {
  const native = [];
  const wasm = [];
  const end = Date.now() + MS_PER_GAME;
  while (wasm.length < LEAST_ROUNDS || Date.now() < end) {
    const [{ nodes, nodes_per_second: speed }] = benchNatively([game]);
    const result = await page.evaluate((name) => globalThis.runner.bench(name), game);
    if (result.nodes !== nodes) {
      throw new Error(`${game} searched ${result.nodes} nodes, but ${nodes} natively`);
    }
    native.push(speed);
    wasm.push(result.speed);
  }
  const [best, bestWasm] = [Math.max(...native), Math.max(...wasm)];
  const percent = (speed) => `${((100 * speed) / best).toFixed(0)}%`;
  printRow(game, best, Math.round(bestWasm), percent(bestWasm), percent(wasm[0]));
}

function printRow(game, ...figures) {
  console.log(game.padEnd(16) + figures.map((figure) => `${figure}`.padStart(12)).join(''));
}

const named = process.argv.slice(2);
const games = named.length > 0 ? named : benchNatively([]).map(({ game }) => game);
const server = createServer(serve);
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await launchChromium();
try {
  printRow('nodes/s', 'native', 'Chromium', 'ratio', 'first round');
  for (const game of games) {
    const page = await openPage(browser, server.address().port);
    await compare(page, game);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
