const ZERO = '0'.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
/** A sign, sixteen digits and a mark. */
const LONGEST_DECIMAL = 18;
/** Up to here, a division is one of integers, which is several times faster. */
const MAX_INT32 = 2 ** 31 - 1;

/** UTF-8 under construction. Joining strings and encoding them afterwards takes longer than reading the rows. */
export class Bytes {
  #buffer = new Uint8Array(4096);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  add(bytes: Uint8Array): void {
    const buffer = this.#room(bytes.length);
    // For a cell's few bytes, a loop beats the call to `set`.
    let at = this.#length;
    for (let index = 0; index < bytes.length; index += 1) buffer[at++] = bytes[index] ?? 0;
    this.#length = at;
  }

  addByte(byte: number): void {
    this.#room(1)[this.#length++] = byte;
  }

  /** Adds a text if `allowed` marks each of its characters, which must be ASCII. Otherwise adds nothing. */
  addIfPlain(text: string, allowed: Uint8Array): boolean {
    const buffer = this.#room(text.length);
    let at = this.#length;
    for (let index = 0; index < text.length; index += 1) {
      const code = text.charCodeAt(index);
      if (code > 127 || allowed[code] === 0) return false;
      buffer[at++] = code;
    }
    this.#length = at;
    return true;
  }

  /** As `writeDecimal` would write it. With a scale of 0 there is no mark. */
  addDecimal(units: number, scale: number, mark: number): void {
    const buffer = this.#room(LONGEST_DECIMAL);
    if (units < 0) buffer[this.#length++] = MINUS;
    let rest = Math.abs(units);
    let digits = 1;
    for (let bound = 10; bound <= rest || digits <= scale; bound *= 10) digits += 1;
    let at = (this.#length += scale > 0 ? digits + 1 : digits);
    for (let written = 1; written <= digits; written += 1) {
      const tens = rest <= MAX_INT32 ? ((rest | 0) / 10) | 0 : Math.floor(rest / 10);
      buffer[--at] = ZERO + (rest - tens * 10);
      rest = tens;
      if (written === scale) buffer[--at] = mark;
    }
  }

  /** A separator, then a number below 100 with its leading zero. */
  addTwoDigits(separator: number, value: number): void {
    const buffer = this.#room(3);
    buffer[this.#length++] = separator;
    buffer[this.#length++] = ZERO + ((value / 10) | 0);
    buffer[this.#length++] = ZERO + (value % 10);
  }

  /** Hands over what was added, and starts again. */
  take(): Uint8Array {
    const taken = this.#buffer.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }

  #room(more: number): Uint8Array {
    if (this.#length + more > this.#buffer.length) {
      const larger = new Uint8Array(2 * (this.#length + more));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    return this.#buffer;
  }
}
