import { z } from 'zod';
import { demand, readPdf } from './syntax.ts';

const stream = { Length: z.number(), $stream: z.string() };
const plainStream = z.strictObject(stream).transform(({ $stream }) => $stream);
/** Entries that describe, and change nothing on the page. */
const informative = (...keys: string[]): object =>
  Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));

const font = z.strictObject({
  ...informative('BaseFont'),
  Type: z.literal('/Font'),
  Subtype: z.literal('/Type0'),
  Encoding: z.literal('/Identity-H'),
  ToUnicode: plainStream,
  DescendantFonts: z.tuple([
    z.strictObject({
      ...informative('BaseFont', 'CIDSystemInfo'),
      Type: z.literal('/Font'),
      Subtype: z.literal('/CIDFontType2'),
      CIDToGIDMap: z.literal('/Identity'),
      W: z.tuple([z.literal(0), z.array(z.number())]),
      FontDescriptor: z.strictObject({
        ...informative('Type', 'FontName', 'Flags', 'FontBBox', 'ItalicAngle'),
        ...informative('Ascent', 'Descent', 'CapHeight', 'XHeight', 'StemV'),
        FontFile2: plainStream,
      }),
    }),
  ]),
});
export type EmbeddedFont = z.output<typeof font>;

const picture = z.strictObject({
  ...stream,
  Type: z.literal('/XObject'),
  Subtype: z.literal('/Image'),
  Filter: z.literal('/DCTDecode'),
  BitsPerComponent: z.literal(8),
  ColorSpace: z.string(),
  Width: z.number(),
  Height: z.number(),
});

const page = z.strictObject({
  Type: z.literal('/Page'),
  Parent: z.null(),
  MediaBox: z.array(z.number()),
  UserUnit: z.literal(1).optional(),
  Contents: plainStream,
  Resources: z.strictObject({
    ...informative('ProcSet'),
    Font: z.record(z.string(), font),
    XObject: z.record(z.string(), picture).default({}),
    ColorSpace: z.strictObject({}).optional(),
  }),
});
export type Page = z.output<typeof page>;

/** Every object is strict, so there is no room for a note, a form, a layer, a script, a crop or a second page. */
const document = z.strictObject({
  ...informative('Size', 'Info', 'ID'),
  Root: z.strictObject({
    ...informative('Lang', 'Metadata'),
    Type: z.literal('/Catalog'),
    Names: z.strictObject({ Dests: z.strictObject({ Names: z.tuple([]) }) }).optional(),
    Pages: z.strictObject({ Type: z.literal('/Pages'), Count: z.literal(1), Kids: z.tuple([page]) }),
  }),
});

export function readPage(file: Buffer): Page {
  const { data } = document.safeParse(readPdf(file));
  demand(data);
  return data.Root.Pages.Kids[0];
}
