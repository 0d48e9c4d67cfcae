import type { Context } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { readSettings } from '#server/platform/settings.ts';
import { findLog, openLog } from '#server/register/log.ts';
import { paintingsToSeal, sealRegister } from '#server/register/rounds.ts';
import { registerSigner } from '#server/register/signer.ts';
import type { Log } from '#server/register/tables.ts';
import { occasions, type ListedSeal, type registerCommands } from '#shared/office/commands/register.ts';
import { symbolOf } from '#shared/parts.ts';
import { fingerprint } from '#shared/register/note.ts';
import type { Handlers } from './handler.ts';
import { figures, table, utcTime } from './table.ts';

async function newestSeals({ db }: Context, log: Log, limit: number): Promise<ListedSeal[]> {
  const newest = db
    .selectFrom('register_entries')
    .select(['position', 'painting_id', 'number'])
    .where((row) => row.and({ log: log.number, kind: 'seal' }))
    .orderBy('position', 'desc')
    .limit(limit);
  const rows = await db
    .selectFrom(newest.as('entry'))
    .innerJoin('seals', (join) =>
      join
        .on('log', '=', log.number)
        .onRef('seals.painting_id', '=', 'entry.painting_id')
        .onRef('seals.number', '=', 'entry.number'),
    )
    .innerJoin('paintings', 'id', 'seals.painting_id')
    .select([
      'position',
      'seals.number',
      'occasion',
      'at',
      'paintings.number as place',
      'title_en',
      'title_fr',
    ])
    .orderBy('position', 'desc')
    .execute();
  return rows.map(({ place, title_en: en, title_fr: fr, at, ...seal }) => ({
    ...seal,
    symbol: symbolOf(place),
    title: { en, fr },
    t: new Date(at).toISOString(),
  }));
}

export const registerHandlers: Handlers<typeof registerCommands> = {
  'register seal': {
    async run(context) {
      const round = await sealRegister(context);
      const { size, checkpoint } = await openLog(context);
      return { ...round, entries: size, checkpoint };
    },
  },

  'register show': {
    async run(context, { limit }) {
      const { key } = registerSigner(context, (await readIdentity(context)).id);
      const [log, { legal_name, legal_address }] = [await findLog(context), await readSettings(context)];
      const unsealed = log
        ? await paintingsToSeal(context, log, Number.MAX_SAFE_INTEGER)
        : await context.db.selectFrom('paintings').select('id').execute();
      return {
        key,
        fingerprint: fingerprint(key),
        checkpoint: log?.checkpoint ?? null,
        entries: log?.size ?? 0,
        unsealed: unsealed.length,
        names_operator: legal_name !== null && legal_address !== null,
        seals: log ? await newestSeals(context, log, limit) : [],
      };
    },
    print: (shown) =>
      [
        `Key: ${shown.key}`,
        `Fingerprint: ${shown.fingerprint}`,
        `Entries in the log: ${shown.entries}. Paintings awaiting a seal: ${shown.unsealed}.`,
        ...(shown.names_operator ? [] : ['Set legal-name and legal-address: members’ statements lack them.']),
        '',
        table(
          shown.seals,
          {
            Entry: figures(({ position }) => position),
            Painting: ({ symbol }) => symbol,
            Seal: figures(({ number }) => number),
            'As of': ({ t }) => utcTime(t),
            For: ({ occasion }) => occasions[occasion].en,
          },
          'Nothing has been sealed yet.',
        ),
      ].join('\n'),
  },
};
