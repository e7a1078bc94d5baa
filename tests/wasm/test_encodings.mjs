// The decoders that stand in for the C library's iconv read what the system's iconv writes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { startInNode } from './modules.mjs';
import { copyIn, textAt } from './start.mjs';

const SAMPLES = {
  'Núñez – Réti ½ €': ['windows-1252', 'CP1252'],
  'Núñez Réti ½': ['latin1', 'ISO-8859-1', 'cp437', 'IBM850'],
  'Łódź Dvořák': ['windows-1250', 'ISO-8859-2', 'iso8859-2'],
  'Șah €': ['ISO-8859-16'],
  'Şahin ğ': ['ISO-8859-9', 'cp1254'],
  σκάκι: ['ISO-8859-7', 'windows-1253'],
  'Таль Ё': ['windows-1251', 'koi8-r', 'KOI8U', 'cp866', 'IBM866', 'ISO-8859-5'],
  '黑方 a 五子棋': ['gb2312', 'GBK', 'cp936'],
  '鑫 a 😀': ['GB18030', 'UTF-8', 'UTF-16LE', 'UTF-16BE', 'UTF-32LE', 'UTF-32BE'],
  '黑方 a 圍棋': ['Big5', 'CP950'],
  '連珠 a ごもく': ['Shift_JIS', 'SJIS', 'CP932', 'EUC-JP'],
  '오목 a 바둑': ['EUC-KR', 'CP949'],
};

const module = await startInNode('tests/wasm/trials');
const encode = (text, to) => execFileSync('iconv', ['-f', 'UTF-8', '-t', to], { input: text });

function decode(bytes, from) {
  const [name, address] = [copyIn(module, from), copyIn(module, bytes)];
  return textAt(module, module._trial_decode(name, address, bytes.length));
}

test('long texts come back whole, wherever their pieces part', () => {
  for (const [sample, encodings] of Object.entries(SAMPLES)) {
    const text = Array.from({ length: 400 }, (_, index) => sample + index).join('');
    for (const encoding of encodings) {
      assert.equal(decode(encode(text, encoding), encoding), text, encoding);
    }
  }
});

test('a character that is cut short is left over', () => {
  for (const encoding of SAMPLES['鑫 a 😀']) {
    assert.equal(decode(encode('a😀', encoding).subarray(0, -1), encoding), 'a|||', encoding);
  }
});

test('nonsense is replaced, and the text goes on', () => {
  assert.equal(decode([0x61, 0xff, 0x62], 'GB18030'), 'a\ufffdb');
  assert.equal(decode([0, 0, 0x11, 0, 0x62, 0, 0, 0], 'UTF-32LE'), '\ufffdb');
  assert.match(decode([...Array(900).fill(0xd8), 0x62, 0], 'UTF-16LE'), /^\ufffd{450,}b$/);
});

test('an unknown encoding is refused', () => {
  for (const name of ['klingon', 'constructor', 'replacement']) {
    assert.equal(decode([0x61], name), null);
  }
});
