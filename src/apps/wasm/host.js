// What the module asks of its host, which gives the first two functions when it makes the module.
addToLibrary({
  fivefold_host_asks_stop: () => Module.asksStop(),
  fivefold_host_report__deps: ['$UTF8ToString'],
  fivefold_host_report: (text) => Module.report(UTF8ToString(text)),
  fivefold_host_decode__deps: ['$UTF8ToString', '$lengthBytesUTF8', '$stringToNewUTF8'],
  fivefold_host_decode: (encoding, start, size, length) => {
    const bytes = HEAPU8.slice(start, start + size);
    const name = UTF8ToString(encoding).toLowerCase();
    // The names of iconv and uchardet that TextDecoder lacks.
    const labels = {
      cp932: 'shift_jis',
      cp949: 'euc-kr',
      uhc: 'euc-kr',
      'mac-cyrillic': 'x-mac-cyrillic',
      'utf-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le',
    };
    try {
      const text = new TextDecoder(labels[name] ?? name, { ignoreBOM: name !== 'utf-16' }).decode(bytes);
      HEAPU32[length >> 2] = lengthBytesUTF8(text);
      return stringToNewUTF8(text);
    } catch {
      return 0;
    }
  },
});
