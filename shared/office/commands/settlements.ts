import { fill, type Language, type Text } from '../../text.ts';
import { amountText, changing, reading, type Amount } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { anotherTransfer } from './bank.ts';
import { describeShares, finished, type Finished, type SharedOut } from './dividends.ts';
import { costsField } from './offers.ts';
import { paintingField } from './painting-field.ts';

export interface SettlementCost {
  /** Null in a dry run. */
  readonly cost: number | null;
  readonly label: Text;
  readonly amount: Amount;
  readonly state: 'owed' | 'pending' | 'paid';
  readonly payout: string | null;
}

export interface ShownSettlement {
  /** Null in a dry run. */
  readonly reference: string | null;
  readonly symbol: string;
  readonly title: Text;
  readonly life: 'sold' | 'lost';
  readonly t: string;
  readonly offer: string | null;
  readonly bank_reference: string | null;
  readonly reason: string | null;
  readonly price: Amount;
  readonly costs: readonly SettlementCost[];
  readonly proceeds: Amount;
  readonly parts: number;
  readonly usd_per_euro: number | null;
  readonly issuer: SharedOut['issuer'];
}

export type SettlementMade = ShownSettlement & SharedOut;

export interface SettlementProgress extends ShownSettlement {
  readonly holders_paid: number;
  /** Some holders are still to be paid. */
  readonly paying: boolean;
}

const words = {
  sold: {
    en: 'Sale of {symbol}, {title}, for {price} ({source}).',
    fr: 'Vente de {symbol}, {title}, pour {price} ({source}).',
  },
  lost: {
    en: 'Total loss of {symbol}, {title}: {reason}\nThe insurer paid {price}{source}.',
    fr: 'Perte totale de {symbol}, {title}\u00a0: {reason}\nL’assureur a versé {price}{source}.',
  },
  cost: { en: '  less {label}: {amount}', fr: '  moins {label}\u00a0: {amount}' },
  proceeds: { en: 'That leaves {proceeds} for {parts}:', fr: 'Il reste {proceeds} pour {parts}\u00a0:' },
  final: {
    en: 'Every part would be retired, and every order cancelled. This cannot be undone.',
    fr: 'Toutes les parts et tous les ordres seraient annulés. C’est irréversible.',
  },
  settled: {
    en: 'Settled as {reference}. Every part is retired, and each holder is mailed a closing statement.',
    fr: 'Réglé sous la référence {reference}. Toutes les parts sont annulées, et chaque détenteur reçoit un relevé de clôture.',
  },
};

/** Down to what is left for the holders. */
export function describePrice(settlement: ShownSettlement): Text[] {
  const { symbol, title, bank_reference } = settlement;
  const source = settlement.offer ?? (bank_reference === null ? '' : ` (${bank_reference})`);
  const [price, reason] = [amountText(settlement.price), settlement.reason ?? ''];
  return [
    fill(words[settlement.life], { symbol, title, price, reason, source }),
    ...settlement.costs.map(({ label, amount }) => fill(words.cost, { label, amount: amountText(amount) })),
    fill(words.proceeds, {
      proceeds: amountText(settlement.proceeds),
      parts: counted(settlement.parts, { en: 'part', fr: 'part' }),
    }),
  ];
}

type Result = SettlementMade | Finished;

const settling = {
  roles: openTo.operations,
  amountOf: (result: Result) => ('resumed' in result ? null : result.price),
  // Not the holders: until a loss is recorded, parts may trade while the proposal waits.
  terms: (result: Result): unknown =>
    'resumed' in result
      ? result
      : [
          [result.symbol, result.offer, result.bank_reference, result.reason, result.price],
          result.costs.map(({ label, amount }) => [label, amount]),
        ],
  unsaved: (result: Result): Result =>
    'resumed' in result
      ? result
      : { ...result, reference: null, costs: result.costs.map((each) => ({ ...each, cost: null })) },
  says(result: Result, done: boolean, language: Language): string {
    const lines =
      'resumed' in result
        ? finished(result)
        : [
            ...describePrice(result),
            ...describeShares(result),
            done ? fill(words.settled, { reference: result.reference ?? '' }) : words.final,
          ];
    return lines.map((line) => line[language]).join('\n');
  },
};

export const settlementCommands = {
  'offers settle': changing<Result>()({
    title: { en: 'Settle the sale', fr: 'Régler la vente' },
    summary: {
      en: 'Pay an accepted offer to the holders, less its stated costs, and retire every part.',
      fr: 'Verser aux détenteurs une offre acceptée, moins les frais annoncés, et annuler toutes les parts.',
    },
    fields: { painting: paintingField },
    ...settling,
  }),

  'paintings loss': changing<Result>()({
    title: { en: 'Record a total loss', fr: 'Enregistrer une perte totale' },
    summary: {
      en: 'Pay the insurer’s money to the holders, with no vote, and retire every part. Until it arrives, halt the painting.',
      fr: 'Verser l’indemnité aux détenteurs, sans vote, et annuler toutes les parts. D’ici son arrivée, suspendez le tableau.',
    },
    fields: {
      painting: paintingField,
      amount: field.amount({
        label: { en: 'Amount', fr: 'Montant' },
        help: {
          en: 'What the insurer paid, in the painting’s listing currency. 0 if nobody will pay.',
          fr: 'Ce que l’assureur a versé, dans la devise de cotation du tableau. 0 si personne ne paiera.',
        },
      }),
      bankReference: field.optional(
        field.text({
          label: { en: 'Bank reference', fr: 'Référence bancaire' },
          help: { en: 'That of the insurer’s transfer.', fr: 'Celle du virement de l’assureur.' },
        }),
      ),
      cost: costsField,
      reason: field.text({
        label: { en: 'What happened', fr: 'Ce qui s’est passé' },
        help: { en: 'Everybody can read it.', fr: 'Tout le monde pourra le lire.' },
      }),
      another: anotherTransfer,
    },
    ...settling,
  }),

  'paintings settlement': reading<{ settlement: SettlementProgress | null }>()({
    title: { en: 'Settlement', fr: 'Règlement' },
    summary: {
      en: 'Show how a sold or lost painting’s money was shared, and which costs are still owed.',
      fr: 'La répartition de l’argent d’un tableau vendu ou perdu, et les frais qui restent dus.',
    },
    roles: openTo.allStaff,
    fields: { painting: paintingField },
  }),

  'payouts costs': reading<{ costs: (SettlementCost & { readonly symbol: string })[]; total: number }>()({
    title: { en: 'Costs to pay', fr: 'Frais à payer' },
    summary: {
      en: 'List the costs of sold and lost paintings that have no payout yet.',
      fr: 'Les frais des tableaux vendus ou perdus qui n’ont pas encore de versement.',
    },
    roles: openTo.allStaff,
    fields: { limit: field.limit(field.MAX_COUNT), offset: field.offset },
  }),
};

export const costStates = {
  owed: { en: 'Owed', fr: 'Dû' },
  pending: { en: 'Payout pending', fr: 'Versement en attente' },
  paid: { en: 'Paid', fr: 'Payé' },
} satisfies Record<SettlementCost['state'], Text>;
