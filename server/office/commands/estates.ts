import { clearFromMarket } from '#server/market/trading/restrictions.ts';
import { readSnapshot } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { estateOf, recordDeath, undoDeath } from '#server/works/estates/deaths.ts';
import { beneficiariesOf } from '#server/works/estates/handlers.ts';
import { countEstates, listEstates } from '#server/works/estates/listing.ts';
import { shareEstate, sharesOf, type Share } from '#server/works/estates/sharing.ts';
import { valuationPdf } from '#server/works/estates/valuation-pdf.ts';
import { valueEstate } from '#server/works/estates/valuation.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { fractionText } from '#shared/estates/shares.ts';
import { shownAmount } from '#shared/office/command.ts';
import { estateStates, type estateCommands } from '#shared/office/commands/estates.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { table } from './table.ts';

export const estateHandlers: Handlers<typeof estateCommands> = {
  'estates list': {
    run: async (context, page) => ({
      estates: await listEstates(context, page),
      total: await countEstates(context, false),
    }),
    print: ({ estates }) =>
      table(
        estates,
        {
          Member: ({ email }) => email,
          Name: ({ name }) => name,
          Died: ({ died_on }) => died_on,
          State: ({ state }) => estateStates[state].en,
        },
        'No death is recorded.',
      ),
  },

  'estates show': {
    async run(context, { email }) {
      const { id } = await memberNamed(context, email);
      const [estate = null] = await listEstates(context, { limit: 1, offset: 0, memberId: id });
      const shares = await sharesOf(context, id);
      const whole = shares.reduce((total, { weight }) => total + weight, 0);
      return {
        beneficiaries: await beneficiariesOf(context, id),
        estate,
        heirs: shares.map((heir) => ({ email: heir.email, share: fractionText(heir.weight, whole) })),
      };
    },
    print: ({ beneficiaries, estate, heirs }) =>
      [
        estate ? `Died on ${estate.died_on}. ${estateStates[estate.state].en}.` : 'No death is recorded.',
        ...heirs.map(({ email, share }) => `Heir: ${email}, ${share}`),
        table(
          beneficiaries,
          { Beneficiary: ({ name }) => name, Contact: ({ contact }) => contact, Wish: ({ wish }) => wish },
          'No beneficiary is named.',
        ),
      ].join('\n'),
  },

  'estates open': {
    async run(context, { email, date }, { commit }) {
      const member = await memberNamed(context, email);
      const recorded = await commit(async (tx) => {
        await recordDeath(tx, member.id, date);
        return { email: member.email, died_on: date };
      });
      await clearFromMarket(context, member.id);
      return recorded;
    },
  },

  'estates undo': {
    run: (_context, { email }, { commit }) =>
      commit(async (tx) => {
        const member = await memberNamed(tx, email);
        await undoDeath(tx, member.id);
        return { email: member.email };
      }),
  },

  'estates value': {
    async run(context, { email, language }, { save }) {
      const member = await memberNamed(context, email);
      const estate = await estateOf(context, member);
      const valuation = await readSnapshot(context, (snapshot) => valueEstate(snapshot, member, estate));
      await save(await valuationPdf(context, member, estate, valuation, language ?? member.language));
      return {
        email: member.email,
        died_on: estate.died_on,
        holdings: valuation.holdings.map(({ painting, parts, value }) => ({
          symbol: symbolOf(painting.number),
          title: { en: painting.title_en, fr: painting.title_fr },
          parts,
          value: wireMoney.encode(value),
        })),
        cash: wireMoney.encode(valuation.cash),
        total: wireMoney.encode(valuation.total),
      };
    },
    print: ({ email, died_on, total }, _done, { file }) =>
      `The account of ${email} was worth ${shownAmount(total, 'en')} on ${died_on}. The valuation is in ${file}.`,
  },

  'estates share': {
    run: (_context, { email, heir: typed }, { commit }) =>
      commit(async (tx) => {
        const member = await memberNamed(tx, email);
        const shares: Share[] = typed ? [] : await sharesOf(tx, member.id);
        for (const { email: address, weight } of typed ?? [])
          shares.push({ heir_id: (await memberNamed(tx, address)).id, weight });
        if (shares.length === 0)
          throw new OperatorError({ en: 'Name the heirs.', fr: 'Nommez les héritiers.' });
        return shareEstate(tx, member.id, shares);
      }),
  },
};
