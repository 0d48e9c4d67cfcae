import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings } from '#server/platform/settings.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatCount } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount, type Amount } from '#shared/office/command.ts';
import {
  paintingCommands,
  type ListedPainting,
  type ShownPainting,
} from '#shared/office/commands/paintings.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Emptied } from '../import/emptying.ts';
import { storePainting, type PaintingForm } from '../import/one-painting.ts';
import type { StoringOptions } from '../import/plan-catalogue.ts';
import { termsOf } from '../import/terms.ts';
import type { Caller, Handlers } from './handler.ts';
import { fileReaders } from './import.ts';
import { withLabels } from './input.ts';
import { paintingNamed } from './look-up.ts';
import { listPaintings, showPainting } from './painting-views.ts';
import { figures, harmless, table } from './table.ts';

const TITLE_WIDTH = 40;

const shortened = (text: string): string =>
  text.length > TITLE_WIDTH ? `${text.slice(0, TITLE_WIDTH - 1)}…` : text;
const shown = (amount: Amount | null): string | null => amount && shownAmount(amount, 'en');
const saleOf = ({ sale, life, halt_reason }: ListedPainting): string =>
  `${life === 'active' ? sale : life}${halt_reason === null ? '' : ', halted'}`;

function describe(painting: ShownPainting): string {
  const facts = {
    Id: painting.import_id,
    'French title': painting.title_fr === painting.title ? null : painting.title_fr,
    Year: painting.year,
    Medium: painting.medium.en,
    Size: `${painting.height_cm} cm high, ${painting.width_cm} cm wide`,
    Sale: saleOf(painting),
    'Reason for the halt': painting.halt_reason,
    Sold: `${formatCount(painting.sold, 'en')} of ${formatCount(painting.parts, 'en')} parts`,
    Holders: formatCount(painting.holders, 'en'),
    Trades: formatCount(painting.trades, 'en'),
    'Issue price': shown(painting.issue_price),
    'Last price': shown(painting.last_price),
    Mark: shown(painting.mark),
  };
  return [
    `${painting.symbol}, ${painting.title} by ${painting.artist}`,
    ...Object.entries(facts).flatMap(([name, fact]) => (fact ? `  ${name}: ${fact}` : [])),
  ]
    .map(harmless)
    .join('\n');
}

async function store(
  context: Context,
  form: PaintingForm,
  { staffId, dryRun }: Pick<Caller<object>, 'staffId' | 'dryRun'>,
  options: Required<Pick<StoringOptions, 'only'>> & { artist?: string },
): ReturnType<typeof storePainting> {
  const files = (await fileReaders()).uploadReader(form.picture ? [form.picture] : []);
  return storePainting(context, form, { ...options, files, dryRun }).catch((error: unknown) => {
    if (!(error instanceof OperatorError) || staffId === null) throw error;
    const en = withLabels(paintingCommands['paintings add'].fields, error.text.en);
    throw new OperatorError({ ...error.text, en }, error.details);
  });
}

/** A row needs a title and a size. The English texts are given too, or else they would follow new French ones. */
function completed(form: PaintingForm, stored: PaintingRecord): PaintingForm {
  const centimetres = (micrometres: number): string => (micrometres / 10_000).toFixed(4);
  return {
    ...form,
    title: form.title || stored.title_en,
    medium: form.medium ?? stored.medium_en,
    description: form.description ?? stored.description_en,
    height: form.height || centimetres(stored.height_um),
    width: form.width || centimetres(stored.width_um),
  };
}

function emptiedBy(form: PaintingForm, removePicture: boolean): Emptied {
  return {
    titleFr: form.titleFr === '',
    year: form.year === '',
    medium: form.medium === '',
    mediumFr: form.mediumFr === '',
    description: form.description === '',
    descriptionFr: form.descriptionFr === '',
    picture: removePicture && !form.picture,
  };
}

const marketHalt = async (context: Context): Promise<{ market_halt_reason: string | null }> => ({
  market_halt_reason: (await readSettings(context)).halt_reason,
});

export const paintingHandlers: Handlers<typeof paintingCommands> = {
  'paintings list': {
    run: async (context, input) => ({
      ...(await listPaintings(context, input)),
      ...(await marketHalt(context)),
    }),
    print: ({ paintings }, _done, { words, sale, offset }) =>
      table(
        paintings,
        {
          Symbol: ({ symbol }) => symbol,
          Id: ({ import_id }) => import_id,
          Title: ({ title }) => shortened(title),
          Artist: ({ artist }) => shortened(artist),
          Sale: saleOf,
          Parts: figures(({ parts }) => formatCount(parts, 'en')),
          Sold: figures(({ sold }) => formatCount(sold, 'en')),
          Trades: figures(({ trades }) => formatCount(trades, 'en')),
          Issue: figures(({ issue_price }) => shown(issue_price)),
          Last: figures(({ last_price }) => shown(last_price)),
          Mark: figures(({ mark }) => shown(mark)),
        },
        words?.length || sale || offset
          ? 'No painting matches.'
          : 'There is no painting yet: "import" loads them.',
      ),
  },

  'paintings show': {
    run: async (context, { painting }) => ({
      painting: await showPainting(context, await paintingNamed(context, painting)),
      ...(await marketHalt(context)),
    }),
    print: ({ painting }) => describe(painting),
  },

  'paintings add': {
    async run(context, form, caller) {
      const { row } = await store(context, form, caller, { only: 'new' });
      const { total_parts, issue_price, priced, currency } = termsOf(row, undefined);
      const added = await context.db
        .selectFrom('paintings')
        .select(['id', 'number'])
        .where('import_key', '=', row.key)
        .executeTakeFirst();
      return {
        painting_id: added?.id ?? null,
        symbol: added ? symbolOf(added.number) : null,
        title: row.name,
        artist: row.artist,
        parts: total_parts,
        issue_price: priced ? wireMoney.encode(money(issue_price, currency)) : null,
      };
    },
  },

  'paintings edit': {
    async run(context, { painting, removePicture, ...form }, caller) {
      const stored = await paintingNamed(context, painting);
      const { artist, symbol } = await showPainting(context, stored);
      // The name that it already has is not read again, which could shorten or refuse it.
      const given = { ...form, artist: form.artist === artist ? undefined : form.artist };
      const { report } = await store(context, completed(given, stored), caller, {
        only: { id: stored.id, emptied: emptiedBy(form, removePicture) },
        artist,
      });
      const notes = report.notes.map(({ cause, cause_fr }) => ({ en: cause, fr: cause_fr }));
      return { painting_id: stored.id, symbol, changed: report.updated > 0, notes };
    },
  },
};
