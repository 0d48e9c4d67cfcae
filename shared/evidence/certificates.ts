// Reads the codes of `shared/certificates/statement.ts`, without the libraries and the Web Crypto that it needs.
import { ed25519 } from '@noble/curves/ed25519.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { count, object, text, type Shaped } from '../register/shape.ts';
import { Fault } from './fault.ts';
import { names } from './layout.ts';
import { ARCHIVE_LIMITS } from './limits.ts';
import type { Reader } from './reader.ts';

const certified = object({ reference: text, symbol: text, holder: text, parts: count, date: text });
export type Certified = Shaped<typeof certified>;

/** Undefined unless that key signed the code. */
function openCode(code: string, key: string): Certified | undefined {
  const [, header, payload = '', signature = ''] =
    /^CIMAISE1\.([\w-]{1,100})\.([\w-]{1,4000})\.([\w-]{86})$/.exec(code) ?? [];
  const { decode } = base64urlnopad;
  try {
    if (
      !ed25519.verify(decode(signature), utf8ToBytes(`${header}.${payload}`), decode(key), { zip215: false })
    )
      return undefined;
    const { s } = JSON.parse(utf8.encode(decode(payload))) as { s: unknown[] };
    const [, , , reference, symbol, , , holder, purchaser, parts, , date] = s;
    return certified({ reference, symbol, holder: holder ?? purchaser, parts, date });
  } catch {
    return undefined;
  }
}

function carries(pdf: Uint8Array, code: string): boolean {
  const wanted = utf8ToBytes(code);
  for (let at = 0; at + wanted.length <= pdf.length; at += 1)
    if (pdf[at] === wanted[0] && wanted.every((byte, offset) => pdf[at + offset] === byte)) return true;
  return false;
}

export function openCertificates(reader: Reader, key: string): Certified[] {
  const codes = reader.text(names.codes, 'signed', (all) => all.split('\n', ARCHIVE_LIMITS.certificates + 2));
  if (codes.length > ARCHIVE_LIMITS.certificates + 1) throw new Fault('too_large');
  if (codes.pop() !== '' || new Set(codes).size < codes.length) throw new Fault('unreadable', names.codes);
  return codes.map((code) => {
    const certificate = openCode(code, key);
    if (!certificate) throw new Fault('unsigned', names.codes);
    const name = names.certificate(certificate.reference);
    if (reader.files.has(name) && (reader.standings.has(name) || !carries(reader.bytes(name, 'code'), code)))
      throw new Fault('contradicted', name);
    return certificate;
  });
}
