import { findPainting, lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { readDossier } from '#server/works/dossier/dossier.ts';
import { lockEntry, publishEntry, withdrawEntry } from '#server/works/dossier/entries.ts';
import { markedPaintings } from '#server/works/dossier/marks.ts';
import { blankEntry } from '#server/works/dossier/rules.ts';
import type { EntryContent } from '#server/works/dossier/tables.ts';
import { dossier } from '#shared/contract/dossier.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { CommandInput } from '#shared/office/commands.ts';
import type { ChangedEntry, dossierCommands, ListedEntry } from '#shared/office/commands/dossier.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, table } from './table.ts';
import { uploadedDocument } from './uploaded-document.ts';

type Form = Omit<CommandInput<'dossier correct'>, 'entry' | 'reason'>;

/** What `before` says, with the form's changes. */
async function withForm(
  tx: Transaction,
  painting: PaintingRecord,
  before: EntryContent,
  form: Form,
): Promise<EntryContent> {
  const sum = form.sum === undefined ? before.sum : form.sum;
  return {
    kind: before.kind,
    date: form.date ?? before.date,
    until: form.until === undefined ? before.until : form.until,
    who: form.who ?? before.who,
    city: form.city === undefined ? before.city : (form.city ?? ''),
    details_en: form.details === undefined ? before.details_en : (form.details ?? ''),
    details_fr: form.detailsFr === undefined ? before.details_fr : (form.detailsFr ?? ''),
    sum,
    currency: sum === null ? null : (form.currency ?? before.currency ?? painting.currency),
    document: form.document ? await storeFile(tx, await uploadedDocument(form.document)) : before.document,
  };
}

function changed(entry: number, { number }: PaintingRecord, content: EntryContent): ChangedEntry {
  const { kind, date, until, who, city, sum, currency } = content;
  const insured = sum === null || currency === null ? null : wireMoney.encode(money(sum, currency));
  return { entry, symbol: symbolOf(number), kind, date, until, who, city, sum: insured };
}

function stateOf({ retraction }: Pick<ListedEntry, 'retraction'>): string {
  if (!retraction) return '';
  return `${retraction.corrected ? 'corrected' : 'withdrawn'} ${retraction.at.slice(0, 10)}`;
}

const shownDossier = dossier.omit({ base_url: true });

export const dossierHandlers: Handlers<typeof dossierCommands> = {
  'dossier add': {
    async run(context, form, { commit }) {
      const { id } = await paintingNamed(context, form.painting);
      return commit(async (tx) => {
        const painting = await lockPainting(tx, id);
        const content = await withForm(tx, painting, blankEntry(form), form);
        return changed(await publishEntry(tx, id, content), painting, content);
      });
    },
  },

  'dossier correct': {
    run: (_context, { entry: id, reason, ...form }, { commit }) =>
      commit(async (tx) => {
        const entry = await lockEntry(tx, id);
        const painting = await findPainting(tx, entry.painting_id);
        const content = await withForm(tx, painting, entry, form);
        return changed(await publishEntry(tx, painting.id, content, { entry, reason }), painting, content);
      }),
  },

  'dossier withdraw': {
    run: (_context, { entry: id, reason }, { commit }) =>
      commit(async (tx) => {
        const entry = await lockEntry(tx, id);
        await withdrawEntry(tx, entry, reason);
        return changed(id, await findPainting(tx, entry.painting_id), entry);
      }),
  },

  'dossier show': {
    run: async (context, { painting }) =>
      shownDossier.encode(await readDossier(context, await paintingNamed(context, painting))),
    print: ({ entries, valuations, marks }) =>
      [
        marks.insurance_lapsed_on && `The insurance ended on ${marks.insurance_lapsed_on}.`,
        marks.old_valuation_on && `The latest valuation, of ${marks.old_valuation_on}, is over a year old.`,
        table(
          entries,
          {
            Entry: figures(({ id }) => String(id)),
            Kind: ({ kind }) => kind,
            Date: ({ date }) => date,
            Until: ({ until }) => until ?? '',
            Who: ({ who }) => who,
            City: ({ city }) => city,
            Sum: figures(({ sum }) => (sum ? shownAmount(sum, 'en') : '')),
            History: stateOf,
          },
          'The dossier has no entry.',
        ),
        table(
          valuations,
          {
            Valued: ({ date }) => date,
            Value: figures(({ value }) => shownAmount(value, 'en')),
            Appraiser: ({ appraiser }) => appraiser,
            History: stateOf,
          },
          'No valuation is recorded.',
        ),
      ]
        .filter(Boolean)
        .join('\n\n'),
  },

  'dossier due': {
    async run(context, { limit, offset }) {
      const marked = await markedPaintings(context);
      const paintings = marked
        .slice(offset, offset + limit)
        .map(({ number, title_en, title_fr, ...marks }) => ({
          symbol: symbolOf(number),
          title: { en: title_en, fr: title_fr },
          ...marks,
        }));
      return { paintings, total: marked.length };
    },
    print: ({ paintings }) =>
      table(
        paintings,
        {
          Painting: ({ symbol }) => symbol,
          'Insurance ended': ({ insurance_lapsed_on }) => insurance_lapsed_on ?? '',
          'Old valuation': ({ old_valuation_on }) => old_valuation_on ?? '',
          Title: ({ title }) => title.en,
        },
        'No insurance has lapsed, and no valuation is old.',
      ),
  },
};
