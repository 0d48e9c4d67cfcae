import { listRemarks, quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import { isoCode } from '#shared/money/money.ts';
import { kindNames } from '#shared/office/commands/import.ts';
import { counted } from '#shared/office/counted.ts';
import { fill, type Language, type Text, type TextParams } from '#shared/text.ts';
import { countGoodRows, type Counts, type ImportReport } from './report.ts';
import { DEFAULT_CURRENCY } from './terms.ts';

const words = {
  resumed: {
    en: 'First finished an earlier import, which was under way.',
    fr: 'Un import antérieur, qui était en cours, a d’abord été terminé.',
  },
  refused: {
    en: 'Nothing was imported: the file has {badRows}.{advice}',
    fr: 'Rien n’a été importé\u00a0: le fichier contient {badRows}.{advice}',
  },
  advice: {
    en: ' Correct the file, or add --skip-bad-rows.',
    fr: ' Corrigez le fichier, ou cochez «\u00a0Ignorer les lignes erronées\u00a0».',
  },
  leftOut: {
    en: 'Left out with the bad row of their painting:',
    fr: 'Lignes écartées avec celle de leur tableau\u00a0:',
  },
  dryRun: {
    en: 'Dry run: nothing was saved. This is what the import would do.',
    fr: 'Simulation\u00a0: rien n’est enregistré. Voici ce que ferait l’import.',
  },
  read: { en: 'Read {rows} of {kind}{from}.', fr: 'Lecture des {kind}{from}\u00a0: {rows}.' },
  tally: {
    en: '{what}: {added} added, {updated} updated, {unchanged} unchanged.',
    fr: '{what}\u00a0: {added} en plus, {updated} avec changement, {unchanged} sans changement.',
  },
  artists: {
    en: 'Artists: {added} added, {updated} updated.',
    fr: 'Artistes\u00a0: {added} en plus, {updated} avec changement.',
  },
  removed: { en: 'No longer shown: {pictures}.', fr: 'Retrait de {pictures}.' },
  opened: { en: 'Put on sale: {paintings}.', fr: 'Mise en vente\u00a0: {paintings}.' },
  announced: {
    en: 'Not for sale yet: {paintings}. Run again with --open to sell.',
    fr: 'Pas encore en vente\u00a0: {paintings}. Pour vendre, importez en cochant «\u00a0Mettre en vente\u00a0».',
  },
  unpriced: {
    en: 'No price yet: {paintings}. None can go on sale without one: give that of one part with --price.',
    fr: 'Pas encore de prix\u00a0: {paintings}. Aucune vente n’est possible sans le prix d’une part.',
  },
  currency: {
    en: 'Used the default currency, {currency}, for {what}. Set another with --currency.',
    fr: 'Devise par défaut, {currency}, pour {what}. Indiquez-en une autre au besoin.',
  },
  statistics: { en: '{years} of statistics', fr: '{years} de statistiques' },
  sheets: { en: 'Sheets not read: {names}.', fr: 'Feuilles non lues\u00a0: {names}.' },
  columns: { en: 'Columns not read: {names}.', fr: 'Colonnes non lues\u00a0: {names}.' },
  skipped: { en: 'Skipped {badRows}:', fr: 'L’import ignore {badRows}\u00a0:' },
};

const paintingsOf = (count: number): Text => counted(count, { en: 'painting', fr: 'tableau' }, 'tableaux');
const quoted = (names: readonly string[]): Text => ({
  en: names.map(quote).join(', '),
  fr: names.map(quoteInFrench).join(', '),
});

/** With `remarks: false` it leaves out the rows' problems and notes, for a page that shows them as a table. */
export function summarise(report: ImportReport, language: Language = 'en', { remarks = true } = {}): string {
  const { artists, defaults, problems, left_out, tables, files, ignored_sheets, ignored_columns } = report;
  const say = (text: Text, params?: TextParams): string => fill(text, params)[language];
  const list: typeof listRemarks = (all) => (remarks ? listRemarks(all, language) : []);
  const tally = (what: Text, { added, updated, unchanged }: Counts): string | false =>
    added + updated + unchanged > 0 && say(words.tally, { what, added, updated, unchanged });
  const byDefault = (what: Text): string =>
    say(words.currency, { currency: isoCode(DEFAULT_CURRENCY), what });
  const badRows = counted(problems.length, { en: 'bad row', fr: 'ligne erronée' });
  const years = counted(defaults.statistics_currency, { en: 'year', fr: 'année' });
  const pictures = counted(files.removed, { en: 'further picture', fr: 'image supplémentaire' });

  const imported = [
    report.dry_run && say(words.dryRun),
    ...tables.map(({ sheet, kind, rows }) =>
      say(words.read, {
        rows: counted(rows, { en: 'row', fr: 'ligne' }),
        kind: kindNames[kind],
        from:
          sheet === undefined
            ? ''
            : { en: ` from sheet ${quote(sheet)}`, fr: ` de la feuille ${quoteInFrench(sheet)}` },
      }),
    ),
    tally({ en: 'Paintings', fr: 'Tableaux' }, report),
    tables.some(({ kind }) => kind === 'paintings' || kind === 'artists') && say(words.artists, artists),
    tally({ en: 'Years of statistics', fr: 'Années de statistiques' }, report.statistics),
    tally({ en: 'Valuations', fr: 'Estimations' }, report.valuations),
    tally({ en: 'Dossier entries', fr: 'Pièces de dossier' }, report.dossier),
    tally({ en: 'Documents and further pictures', fr: 'Documents et images supplémentaires' }, files),
    files.removed > 0 && say(words.removed, { pictures }),
    ...list(report.notes),
    report.opened > 0 && say(words.opened, { paintings: paintingsOf(report.opened) }),
    report.announced > defaults.price &&
      say(words.announced, { paintings: paintingsOf(report.announced - defaults.price) }),
    defaults.price > 0 && say(words.unpriced, { paintings: paintingsOf(defaults.price) }),
    defaults.currency > 0 && byDefault(paintingsOf(defaults.currency)),
    defaults.statistics_currency > 0 && byDefault(fill(words.statistics, { years })),
    ignored_sheets.length > 0 && say(words.sheets, { names: quoted(ignored_sheets) }),
    ignored_columns.length > 0 && say(words.columns, { names: quoted(ignored_columns) }),
    problems.length > 0 && say(words.skipped, { badRows }),
  ];
  const refused = [say(words.refused, { badRows, advice: countGoodRows(report) > 0 ? words.advice : '' })];
  return [
    report.resumed && say(words.resumed),
    ...(report.ok ? imported : refused),
    ...list(problems),
    remarks && left_out.length > 0 && say(words.leftOut),
    ...list(left_out),
  ]
    .filter((line) => line !== false)
    .join('\n');
}
