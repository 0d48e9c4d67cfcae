/** The 7-bit alphabet of 3GPP TS 23.038, and its extension. One character outside it cuts an SMS from 160 to 70. */
const outsideAlphabet = /[^\n\r -_a-~£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà€]/gu;

/** Each replacement, with the characters that it replaces. Unicode normalisation covers none of these. */
const standIns = {
  "'": '’‘`´',
  '"': '«»“”„',
  '-': '‐‑–—−·•',
  x: '×',
  oe: 'œ',
  OE: 'Œ',
  l: 'ł',
  L: 'Ł',
  d: 'đð',
  D: 'ĐÐ',
  i: 'ı',
};

function nearest(character: string): string {
  const standIn = Object.entries(standIns).find(([, characters]) => characters.includes(character));
  if (standIn) return standIn[0];
  if (/\s/.test(character)) return ' ';
  const plain = character.normalize('NFKD').replaceAll(outsideAlphabet, '');
  return plain === '' && /\p{L}/u.test(character) ? character : plain;
}

/**
 * Respells a text in the alphabet of SMS, and drops the symbols that it lacks. Letters of another script are kept,
 * since a name that nobody can read is worse than a dearer message.
 */
export function toGsm(text: string): string {
  return text.normalize('NFC').replaceAll(outsideAlphabet, nearest);
}
