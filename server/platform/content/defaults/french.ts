/** Gives a long French text its no-break spaces, which would be unreadable as escapes. */
export function french(text: string): string {
  return text.replaceAll(/ ([:;!?»%])/g, '\u00a0$1').replaceAll('« ', '«\u00a0');
}
