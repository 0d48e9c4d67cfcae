import { monthNumber, readAnyDay, type DateOrder } from '#server/market/rates/ecb-days.ts';
import type { FileContent } from '#server/platform/files/files.ts';
import { BadValue, type Place } from '#server/platform/spreadsheets/problem.ts';
import { readHundredths } from '#server/platform/spreadsheets/values.ts';
import { entryKinds, isDossierDate, type EntryKind } from '#shared/dossier.ts';
import type { Currency } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';
import { isAmong } from './attachment-rows.ts';
import type { Cells, Wording } from './cells.ts';
import type { FieldOf } from './headings.ts';
import { readReference, type Reference } from './references.ts';

export interface DossierRow {
  readonly place: Place;
  readonly painting: Reference;
  readonly kind: EntryKind;
  readonly date: string;
  readonly who: string;
  readonly until: string | undefined;
  readonly city: string | undefined;
  readonly details: Wording;
  readonly sum: number | undefined;
  readonly currency: Currency | undefined;
  readonly document: FileContent | undefined;
}

const kindNames: Record<EntryKind, string> = {
  provenance: 'provenance|owner|ownership|proprietaire',
  exhibition: 'exhibition|exhibitions|exhibited|exposition|expositions',
  literature: 'literature|bibliography|publication|bibliographie',
  condition: "condition|condition report|constat|constat d'etat|etat",
  custody: 'custody|custodian|storage|garde|conservation',
  insurance: 'insurance|insurer|assurance|assureur',
  title_deed: 'title deed|deed|property title|acte de propriete|titre de propriete',
};

function readKind(text: string): EntryKind {
  const kind = entryKinds.find((each) => isAmong(text, kindNames[each]));
  if (!kind)
    throw new BadValue({
      en: 'is not provenance, exhibition, literature, condition, custody, insurance or title deed. Valuations have a table of their own.',
      fr: 'n’est ni provenance, ni exposition, ni bibliographie, ni constat, ni garde, ni assurance, ni acte de propriété. Les estimations ont leur propre table.',
    });
  return kind;
}

/** A year, which a spreadsheet may have formatted as a number, or a month such as `1952-03`, `03/1952` or `March 1952`. */
function yearOrMonth(text: string): string | undefined {
  const plain = fold(text);
  const year = /^([12])[ ,']?(\d{3})(?:[.,]0+)?$/.exec(plain);
  if (year) return `${year[1]}${year[2]}`;
  const found = (
    /^(?<year>\d{4})[/-](?<month>\d\d?)$/.exec(plain) ??
    /^(?<month>\d\d?|[a-z]+)[\s./-]+(?<year>\d{4})$/.exec(plain)
  )?.groups;
  return found && `${found['year']}-${monthNumber(found['month'] ?? '')}`;
}

function readDate(text: string, order: DateOrder | undefined): string {
  const isDay = text.split(/[\s,./-]+/).length > 2 || /^\d{8}$/.test(text);
  const date = yearOrMonth(text) ?? (isDay ? readAnyDay(text, order) : '');
  if (isDossierDate(date)) return date;
  throw new BadValue({
    en: 'is not a date such as 1952, 1952-03 or 1952-03-14. Put the end of a period in Until, and any doubt in Details.',
    fr: 'n’est pas une date comme 1952, 1952-03 ou 1952-03-14. Mettez la fin d’une période dans «\u00a0Fin\u00a0», et tout doute dans «\u00a0Précisions\u00a0».',
  });
}

export async function readEntry(
  cells: Cells<FieldOf<'dossier'>>,
  order: DateOrder | undefined,
): Promise<DossierRow> {
  const painting = readReference(cells);
  const kind = cells.read('entry', readKind) ?? cells.missing('entry');
  const sum = cells.figure('sum', (text) => readHundredths(text, cells.markOf('sum')));
  return {
    place: cells.place,
    painting,
    kind,
    date: cells.figure('date', (text) => readDate(text, order)) ?? cells.missing('date'),
    who: cells.line('who') ?? cells.missing('who'),
    until: cells.figure('until', (text) => readDate(text, order)),
    city: cells.line('city'),
    details: { en: cells.prose('details'), fr: cells.prose('details_fr') },
    sum: sum?.cents,
    currency: cells.currency('currency', [['sum', sum]]),
    document: await cells.file('file', cells.options.files.document),
  };
}
