// The decoders behind iconv.c. Each takes bytes, and gives their text and how many it has used: all
// but a last character that is cut short.
addToLibrary({
  $decoders: '[]',

  /** @type {typeof makeDecoder} */
  $makeDecoder: (name) => {
    // The upper halves of the code pages that a browser or Node may lack.
    /** @type {Record<string, string>} */
    const pages = {
      cp437:
        'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
      cp850:
        'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
      iso885916:
        '\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0ĄąŁ€„Š§š©Ș«Ź\u00adźŻ°±ČłŽ”¶·žčș»ŒœŸżÀÁÂĂÄĆÆÇÈÉÊËÌÍÎÏĐŃÒÓÔŐÖŚŰÙÚÛÜĘȚßàáâăäćæçèéêëìíîïđńòóôőöśűùúûüęțÿ',
    };
    // Names of iconv's that are no labels of TextDecoder's.
    /** @type {Record<string, string>} */
    const labels = {
      cp874: 'windows-874',
      cp932: 'shift_jis',
      cp936: 'gbk',
      cp949: 'euc-kr',
      cp950: 'big5',
      eucjp: 'euc-jp',
      euckr: 'euc-kr',
      koi8r: 'koi8-r',
      koi8u: 'koi8-u',
      shiftjis: 'shift_jis',
      utf16be: 'utf-16be',
      utf16le: 'utf-16le',
    };
    const bare = name
      .toLowerCase()
      .replace(/[-_]/g, '')
      .replace(/^(ibm|windows)/, 'cp');

    if (Object.hasOwn(pages, bare)) {
      /** @param {number} byte */
      const letter = (byte) => (byte < 128 ? String.fromCharCode(byte) : pages[bare][byte - 128]);
      return (bytes) => [Array.from(bytes, letter).join(''), bytes.length];
    }
    if (/^(utf32|ucs4)([bl]e)?$/.test(bare)) {
      return (bytes) => {
        const view = new DataView(bytes.buffer, bytes.byteOffset);
        const codes = Array.from({ length: bytes.length >> 2 }, (_, index) => {
          const code = view.getUint32(4 * index, !bare.endsWith('be'));
          return code > 0x10ffff || code >> 11 === 0xd800 >> 11 ? 0xfffd : code;
        });
        return [String.fromCodePoint(...codes), 4 * codes.length];
      };
    }
    const label = labels[bare] ?? (/^(cp125|iso8859)/.test(bare) ? bare : name);
    const decoder = new TextDecoder(label, { ignoreBOM: true });
    return (bytes) => {
      for (let used = bytes.length; ; used--) {
        const text = decoder.decode(bytes.subarray(0, used), { stream: true });
        const rest = decoder.decode();
        if (rest === '' || used < bytes.length - 3) {
          return [text + rest, used];
        }
      }
    };
  },

  // Gives its number, or -1 if the encoding is unknown.
  decoder_find__deps: ['$decoders', '$makeDecoder', '$UTF8ToString'],
  /** @type {(address: number) => number} */
  decoder_find: (address) => {
    const name = UTF8ToString(address);
    const index = decoders.findIndex((decoder) => decoder.name === name);
    try {
      return index >= 0 ? index : decoders.push({ name, decode: makeDecoder(name) }) - 1;
    } catch {
      return -1;
    }
  },

  // Gives the bytes written, and leaves those used in `*length`.
  decoder_run__deps: ['$decoders'],
  /** @type {(...numbers: number[]) => number} */
  decoder_run: (index, from, length, to, room) => {
    const [text, used] = decoders[index].decode(HEAPU8.subarray(from, from + HEAPU32[length >> 2]));
    HEAPU32[length >> 2] = used;
    return new TextEncoder().encodeInto(text, HEAPU8.subarray(to, to + room)).written;
  },
});
