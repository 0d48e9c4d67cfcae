import { createHash } from 'node:crypto';
import type { EmbeddedFont } from './page.ts';
import { demand } from './syntax.ts';

export interface Glyph {
  /** A digest of its outline and hints, the same in any subset of its font. Empty for a space. */
  readonly shape: string;
  /** What a reader copies for it, as UTF-16 in hexadecimal. */
  readonly text: string;
  /** In thousandths of the font's size. */
  readonly width: number;
}

const HINT_TABLES = ['cvt ', 'fpgm', 'prep'];
/** Any other table could give a glyph a second picture. */
const TABLES = new Set(['head', 'hhea', 'hmtx', 'maxp', 'loca', 'glyf', ...HINT_TABLES]);
/** The flags of a component, in TrueType's `glyf` table. */
const COMPONENT = { longOffsets: 0x1, scale: 0x8, more: 0x20, twoScales: 0x40, matrix: 0x80 };
const HEADER_BYTES = 10;

function tablesOf(file: Buffer): (tag: string) => Buffer {
  const tables = new Map<string, Buffer>();
  for (let entry = 12; entry < 12 + 16 * file.readUInt16BE(4); entry += 16) {
    const [tag, offset] = [file.toString('latin1', entry, entry + 4), file.readUInt32BE(entry + 8)];
    demand(TABLES.has(tag) && !tables.has(tag));
    tables.set(tag, file.subarray(offset, offset + file.readUInt32BE(entry + 12)));
  }
  return (tag) => tables.get(tag) ?? Buffer.alloc(0);
}

/** Where a glyph that is made of others names them. */
function* componentsOf(record: Buffer): Generator<number> {
  for (let at = HEADER_BYTES, flags = COMPONENT.more; flags & COMPONENT.more;) {
    flags = record.readUInt16BE(at);
    yield at + 2;
    at += flags & COMPONENT.longOffsets ? 8 : 6;
    if (flags & COMPONENT.scale) at += 2;
    else if (flags & COMPONENT.twoScales) at += 4;
    else if (flags & COMPONENT.matrix) at += 8;
  }
}

function shapesOf(file: Buffer): (id: number) => string {
  const table = tablesOf(file);
  const [head, loca] = [table('head'), table('loca')];
  const startOf = (id: number): number =>
    head.readUInt16BE(50) === 0 ? 2 * loca.readUInt16BE(2 * id) : loca.readUInt32BE(4 * id);
  const ofFont = createHash('sha256').update(`${head.readUInt16BE(18)} units`);
  for (const tag of HINT_TABLES) ofFont.update(`${tag}${table(tag).length}`).update(table(tag));
  const count = Math.min(table('maxp').readUInt16BE(4), table('hhea').readUInt16BE(34));

  const known = new Map<number, string>();
  function digest(id: number): string {
    demand(id < count);
    const record = Buffer.from(table('glyf').subarray(startOf(id), startOf(id + 1)));
    if (record.length === 0) return '';
    const hash = ofFont.copy().update(`${table('hmtx').readInt16BE(4 * id + 2)} from the left`);
    // A subset numbers its glyphs anew, so components count by their shape.
    for (const at of record.readInt16BE(0) < 0 ? componentsOf(record) : []) {
      hash.update(shapeOf(record.readUInt16BE(at)));
      record.writeUInt16BE(0, at);
    }
    return hash.update(record).digest('base64');
  }
  function shapeOf(id: number): string {
    if (!known.has(id)) known.set(id, 'made of itself').set(id, digest(id));
    return known.get(id) ?? '';
  }
  return shapeOf;
}

/** A glyph is known by its outline: the letter that a font claims for it proves nothing. */
export function glyphsOf({ DescendantFonts: [font], ToUnicode }: EmbeddedFont): (id: number) => Glyph {
  const shapeOf = shapesOf(Buffer.from(font.FontDescriptor.FontFile2, 'latin1'));
  const texts = ToUnicode.split('\n')
    .filter((line) => line.endsWith(']'))
    .flatMap((range) => range.slice(range.indexOf('[')).match(/<[\da-f ]*>/g) ?? []);
  return (id) => {
    const width = font.W[1][id];
    demand(width !== undefined);
    return { shape: shapeOf(id), text: texts[id] ?? '', width };
  };
}
