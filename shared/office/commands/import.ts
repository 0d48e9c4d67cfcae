import { formatDay } from '../../format-day.ts';
import { fill, type Language, type Text } from '../../text.ts';
import { changing, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

/** Something to say about one row, numbered as a spreadsheet shows it. */
export interface RowRemark {
  readonly sheet?: string;
  readonly row: number;
  readonly column: string | null;
  readonly cause: string;
  readonly cause_fr: string;
}

export interface ImportedValuation {
  readonly symbol: string;
  readonly date: string;
  readonly part_price: Amount;
}

/** What the back office reads of an import's report. */
export interface Imported {
  /** False, in a dry run, if bad rows would stop the import. */
  readonly ok: boolean;
  readonly summary: Text;
  readonly problems: readonly RowRemark[];
  readonly left_out: readonly RowRemark[];
  readonly notes: readonly RowRemark[];
  /** The valuations added or corrected, in the back office only. They can set a mark, so a second person must approve. */
  readonly revalued?: readonly ImportedValuation[];
}

const MAX_VALUATIONS_SHOWN = 50;

const words = {
  valued: { en: '{symbol} on {date}: {part} a part.', fr: '{symbol} au {date}\u00a0: {part} la part.' },
  more: { en: 'Further valuations: {count}.', fr: 'Autres estimations\u00a0: {count}.' },
};

function describeImport({ ok, summary, revalued = [] }: Imported, language: Language): string {
  if (!ok) return summary[language];
  const valued = revalued.slice(0, MAX_VALUATIONS_SHOWN).map(({ symbol, date, part_price }) =>
    fill(words.valued, {
      symbol,
      date: formatDay(date, language),
      part: shownAmount(part_price, language),
    }),
  );
  const count = revalued.length - valued.length;
  return [summary, ...valued, ...(count > 0 ? [fill(words.more, { count })] : [])]
    .map((line) => line[language])
    .join('\n');
}

export const kindNames = {
  paintings: { en: 'paintings', fr: 'tableaux' },
  artists: { en: 'artists', fr: 'artistes' },
  valuations: { en: 'valuations', fr: 'estimations' },
  documents: { en: 'documents', fr: 'documents' },
  dossier: { en: 'dossier entries', fr: 'pièces de dossier' },
};

/** A form offers the choices. The import reads the value as it reads a cell, so `inches` and `€` work too. */
function offering(
  label: Text,
  help: Text,
  choices: Readonly<Record<string, Text>>,
): field.Field<string | undefined> {
  return field.optional({ ...field.text({ label, help }), kind: 'choice', choices });
}

const optionalText = (label: Text, help: Text): field.Field<string | undefined> =>
  field.optional(field.text({ label, help }));

export const anySizeField = field.flag({
  label: { en: 'Accept any size', fr: 'Accepter toute taille' },
  help: {
    en: 'Even one that is implausible for a painting.',
    fr: 'Même invraisemblable pour un tableau.',
  },
});

export const importCommands = {
  import: changing<Imported>()({
    title: { en: 'Import a spreadsheet', fr: 'Importer un tableur' },
    summary: {
      en: 'Load paintings, artists and their statistics, valuations, documents and dossiers, wholly or not at all.',
      fr: 'Charger des tableaux, des artistes et leurs statistiques, des estimations, des documents et des dossiers, en entier ou pas du tout.',
    },
    roles: openTo.operations,
    fields: {
      file: field.upload({
        positional: true,
        label: { en: 'Spreadsheet', fr: 'Tableur' },
        help: {
          en: 'A CSV file, or an XLSX workbook with one or more sheets.',
          fr: 'Un fichier CSV, ou un classeur XLSX d’une ou plusieurs feuilles.',
        },
      }),
      files: field.optional(
        field.uploads({
          label: { en: 'Pictures and documents', fr: 'Images et documents' },
          help: {
            en: 'The files that its rows name. A browser can send 20 MB at a time.',
            fr: 'Les fichiers que nomment ses lignes, dans la limite de 20 Mo par envoi.',
          },
        }),
      ),
      images: field.optional(
        field.text({
          commandLineOnly: true,
          label: { en: 'Folder', fr: 'Dossier' },
          help: {
            en: 'The folder of the pictures and documents (default: the file’s).',
            fr: 'Le dossier des images et des documents (à défaut, celui du fichier).',
          },
        }),
      ),
      price: optionalText(
        { en: 'Price of a part', fr: 'Prix d’une part' },
        {
          en: 'The price of one part, for rows that give none.',
          fr: 'Pour les lignes qui n’en donnent pas.',
        },
      ),
      currency: offering(
        { en: 'Currency', fr: 'Devise' },
        {
          en: 'For rows that give none. New paintings are otherwise in euros.',
          fr: 'Pour les lignes qui n’en donnent pas. À défaut, l’euro.',
        },
        field.currency().choices ?? {},
      ),
      unit: offering(
        { en: 'Unit', fr: 'Unité' },
        { en: 'For sizes that give none.', fr: 'Pour les tailles qui n’en donnent pas.' },
        {
          mm: { en: 'millimetres', fr: 'millimètres' },
          cm: { en: 'centimetres', fr: 'centimètres' },
          m: { en: 'metres', fr: 'mètres' },
          in: { en: 'inches', fr: 'pouces' },
          ft: { en: 'feet', fr: 'pieds' },
        },
      ),
      artist: optionalText(
        { en: 'Artist', fr: 'Artiste' },
        { en: 'For paintings whose row names none.', fr: 'Pour les tableaux dont la ligne n’en nomme pas.' },
      ),
      kind: offering(
        { en: 'Content', fr: 'Contenu' },
        { en: 'Without it, the headings tell.', fr: 'À défaut, il se déduit des en-têtes.' },
        kindNames,
      ),
      sheet: optionalText(
        { en: 'Sheet', fr: 'Feuille' },
        { en: 'Read only this sheet of a workbook.', fr: 'Ne lire que cette feuille du classeur.' },
      ),
      decimal: offering(
        { en: 'Decimal mark', fr: 'Séparateur décimal' },
        { en: 'Settles numbers such as 1,250.', fr: 'Lève le doute sur des nombres comme 1,250.' },
        { point: { en: 'point', fr: 'point' }, comma: { en: 'comma', fr: 'virgule' } },
      ),
      map: field.optional(
        field.list({
          label: { en: 'Column mapping', fr: 'Correspondances' },
          help: {
            en: 'Each reads a field from a column, such as title=Name of work.',
            fr: 'Une par ligne, pour lire un champ dans une colonne, comme titre=Nom de l’œuvre.',
          },
        }),
      ),
      open: field.flag({
        label: { en: 'Put on sale', fr: 'Mettre en vente' },
        help: {
          en: 'Put the file’s paintings on sale, including those imported earlier.',
          fr: 'Les tableaux du fichier, y compris ceux déjà importés.',
        },
      }),
      skipBadRows: field.flag({
        label: { en: 'Skip bad rows', fr: 'Ignorer les lignes erronées' },
        help: {
          en: 'Import the good rows, and list the others.',
          fr: 'Importer les bonnes lignes, et lister les autres.',
        },
      }),
      anySize: anySizeField,
    },
    terms: ({ ok, revalued }) => (ok && revalued?.length ? revalued : null),
    says: (imported, _done, language) => describeImport(imported, language),
  }),
};
