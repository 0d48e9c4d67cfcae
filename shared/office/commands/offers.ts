import type { z } from 'zod';
import type { offer, OfferState } from '../../contract/offers.ts';
import { formatDay } from '../../format-day.ts';
import { formatCount } from '../../money/format.ts';
import { describeTerms } from '../../offers/terms.ts';
import { fill, inEachLanguage, type Language, type Text } from '../../text.ts';
import { amountText, changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { anotherTransfer } from './bank.ts';
import { paintingField } from './painting-field.ts';
import { requesting, termsOf, type Transfer } from './withdrawals.ts';

const MAX_COSTS = 20;
const MAX_LABEL_LENGTH = 100;

export const offerStates: Record<OfferState, Text> = {
  OPEN: { en: 'Being voted on', fr: 'Vote en cours' },
  ACCEPTED: { en: 'Accepted', fr: 'Acceptée' },
  REFUSED: { en: 'Refused', fr: 'Refusée' },
  WITHDRAWN: { en: 'Withdrawn', fr: 'Retirée' },
  SETTLED: { en: 'Settled', fr: 'Réglée' },
};

/** Where an offer's money is. */
export const moneyStates = {
  held: { en: 'Kept for the sale', fr: 'Conservé pour la vente' },
  owed: { en: 'Owed back to the buyer', fr: 'À rendre à l’acheteur' },
  returning: { en: 'On its way back', fr: 'En cours de restitution' },
  returned: { en: 'Paid back', fr: 'Rendu à l’acheteur' },
  paid: { en: 'Paid to the holders', fr: 'Versé aux détenteurs' },
  reversed: { en: 'Reversed', fr: 'Saisie annulée' },
} as const satisfies Record<string, Text>;

export type MoneyState = keyof typeof moneyStates;

/** What holders see of an offer, and what only staff do. */
export interface OfferRow extends Omit<z.input<typeof offer>, 'offer_id' | 'state'> {
  /** Null in the dry run that opens it. */
  readonly offer_id: string | null;
  readonly state: OfferState;
  readonly buyer_email: string | null;
  readonly bank_reference: string | null;
  readonly money: MoneyState;
}

export const resaleRightLabel = { en: 'Artist’s resale right', fr: 'Droit de suite de l’artiste' };

const words = {
  offer: {
    en: '{buyer} offers {price} for {symbol}, {title}.',
    fr: '{buyer} offre {price} pour {symbol}, {title}.',
  },
  member: {
    en: 'The buyer is the member {email}, whose parts do not count.',
    fr: 'L’acheteur est le membre {email}, dont les parts ne comptent pas.',
  },
  cost: { en: '  {label}: {amount}', fr: '  {label}\u00a0: {amount}' },
  noRight: { en: '  No resale right is due.', fr: '  Aucun droit de suite n’est dû.' },
  net: { en: 'That leaves {net} for its {parts} parts.', fr: 'Il reste {net} pour ses {parts} parts.' },
  turnout: {
    en: 'Parts that have voted: {voted} of {eligible}. The vote closes by {deadline} UTC, and trading is halted meanwhile.',
    fr: 'Parts ayant voté\u00a0: {voted} sur {eligible}. Le vote se clôt au plus tard le {deadline} UTC\u00a0; d’ici là, les échanges sont suspendus.',
  },
  tally: {
    en: 'Parts that could vote: {eligible}. For: {accepted}. Against: {refused}.',
    fr: 'Parts pouvant voter\u00a0: {eligible}. Pour\u00a0: {accepted}. Contre\u00a0: {refused}.',
  },
  state: { en: '{reference}: {state}. {money}.', fr: '{reference}\u00a0: {state}. {money}.' },
  repeated: { en: 'This offer was already recorded.', fr: 'Cette offre était déjà enregistrée.' },
  withdrawn: {
    en: 'The offer {reference} for {symbol} {verb} withdrawn: {reason}\n{price} {owed} owed back to {buyer}.',
    fr: 'L’offre {reference} pour {symbol} {verb} retirée\u00a0: {reason}\nLa somme de {price} {owed} à rendre à {buyer}.',
  },
  reversed: {
    en: 'The {price} recorded for the offer {reference} of {buyer} {verb} taken out of the books: {reason}',
    fr: 'La somme de {price} saisie pour l’offre {reference} de {buyer} {verb} retirée des livres\u00a0: {reason}',
  },
};

const count = (parts: number): Text => inEachLanguage((language) => formatCount(parts, language));
const was = (done: boolean): Text => (done ? { en: 'was', fr: 'a été' } : { en: 'would be', fr: 'serait' });

function named({ offer_id, symbol, painting_title, buyer, price }: OfferRow): Record<string, string | Text> {
  return { reference: offer_id ?? '', symbol, title: painting_title, buyer, price: amountText(price) };
}

export function describeOfferRow(row: OfferRow, language: Language): string {
  const { tally, resale_right, buyer_email: email } = row;
  const eligible = count(row.eligible_part);
  const deadline = `${formatDay(row.deadline, language)}, ${row.deadline.slice(11, 16)}`;
  const lines = [
    fill(words.offer, named(row)),
    ...row.costs.map(({ label, amount }) => fill(words.cost, { label, amount: amountText(amount) })),
    resale_right.value > 0
      ? fill(words.cost, { label: resaleRightLabel, amount: amountText(resale_right) })
      : words.noRight,
    fill(words.net, { net: amountText(row.net), parts: count(row.total_part) }),
    email !== null && fill(words.member, { email }),
    describeTerms(row.terms),
    row.state === 'OPEN' && fill(words.turnout, { voted: count(row.voted_part), eligible, deadline }),
    tally &&
      fill(words.tally, {
        eligible,
        accepted: count(tally.accepted_part),
        refused: count(tally.refused_part),
      }),
    row.offer_id !== null &&
      fill(words.state, { ...named(row), state: offerStates[row.state], money: moneyStates[row.money] }),
  ];
  return lines.flatMap((line) => (line ? line[language] : [])).join('\n');
}

function readCost(typed: string): { label: string; cents: number } {
  const at = Math.max(typed.lastIndexOf('='), typed.lastIndexOf(':'));
  const label = typed
    .slice(0, Math.max(at, 0))
    .replaceAll(/\p{Bidi_Control}/gu, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
  const cents = label === '' ? 0 : field.hundredthsOf(typed.slice(at + 1).trim());
  if (cents > 0 && label.length <= MAX_LABEL_LENGTH) return { label, cents };
  throw new field.BadField(
    {
      en: 'must give a name of {max} characters at most and an amount above zero, as in Transport=850.',
      fr: 'doit donner un nom de {max} caractères au plus et un montant positif, comme dans Transport=850.',
    },
    { max: MAX_LABEL_LENGTH },
  );
}

const costLines = field.list({
  label: { en: 'Costs', fr: 'Frais' },
  help: {
    en: 'Each cost that comes off the price, by itself, as in Transport=850. None can be added later.',
    fr: 'Chacun des frais déduits du prix, un par ligne, comme Transport=850. Aucun ne pourra être ajouté ensuite.',
  },
});

export const costsField: field.Field<readonly ReturnType<typeof readCost>[]> = {
  ...costLines,
  absent: { value: [] },
  read(typed) {
    const lines = costLines.read(typed);
    if (lines.length <= MAX_COSTS) return lines.map(readCost);
    throw new field.BadField(
      { en: 'takes {max} at most.', fr: 'en accepte {max} au plus.' },
      { max: MAX_COSTS },
    );
  },
};

const offerField = field.text({
  positional: true,
  label: { en: 'Offer', fr: 'Offre' },
  help: {
    en: 'Its reference, or a painting’s symbol for that painting’s latest.',
    fr: 'Sa référence, ou le symbole d’un tableau pour sa dernière offre.',
  },
});

export const offerCommands = {
  'offers open': changing<OfferRow & { readonly repeated: boolean }>()({
    title: { en: 'Open an offer', fr: 'Ouvrir une offre' },
    summary: {
      en: 'Put an offer for a whole painting to its holders’ vote, once its money has reached the bank.',
      fr: 'Soumettre une offre pour un tableau entier au vote de ses détenteurs, une fois l’argent arrivé en banque.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      amount: field.amount({
        label: { en: 'Price', fr: 'Prix' },
        help: {
          en: 'The whole price, as it reached the bank.',
          fr: 'Le prix entier, tel qu’arrivé en banque.',
        },
      }),
      currency: field.currency(),
      buyer: field.partyName({
        label: { en: 'Buyer', fr: 'Acheteur' },
        help: { en: 'The buyer’s name, which holders read.', fr: 'Son nom, que liront les détenteurs.' },
      }),
      bankReference: field.text({
        label: { en: 'Bank reference', fr: 'Référence bancaire' },
        help: {
          en: 'The bank’s identifier of the transfer, or LINE- and its line’s number. Each is recorded once.',
          fr: 'L’identifiant du virement, ou LINE- suivi du numéro de sa ligne. Chacun n’est enregistré qu’une fois.',
        },
      }),
      cost: costsField,
      resaleRight: field.flag({
        label: { en: 'The artist’s resale right is due', fr: 'Le droit de suite est dû à l’artiste' },
      }),
      member: field.optional(
        field.member({
          label: { en: 'Buyer’s member account', fr: 'Compte de membre de l’acheteur' },
          help: {
            en: 'The buyer’s own account, if they have one. Its parts do not count in the vote.',
            fr: 'S’il en a un. Ses parts ne comptent pas dans le vote.',
          },
        }),
      ),
      namesake: field.flag({
        label: {
          en: 'A holder with the buyer’s name is somebody else',
          fr: 'Un détenteur du même nom est une autre personne',
        },
      }),
      another: anotherTransfer,
    },
    amountOf: ({ price, repeated }) => (repeated ? null : price),
    unsaved: (row) => (row.repeated ? row : { ...row, offer_id: null }),
    says: (row, _done, language) =>
      `${row.repeated ? `${words.repeated[language]}\n` : ''}${describeOfferRow(row, language)}`,
  }),

  'offers withdraw': changing<OfferRow>()({
    title: { en: 'Withdraw the offer', fr: 'Retirer l’offre' },
    summary: {
      en: 'End an offer that is not settled. Trading resumes, and its money is owed back.',
      fr: 'Mettre fin à une offre qui n’est pas réglée. Les échanges reprennent, et l’argent est à rendre.',
    },
    roles: openTo.operations,
    fields: {
      offer: offerField,
      reason: field.text({
        label: { en: 'Reason', fr: 'Motif' },
        help: { en: 'Why. Each holder reads it.', fr: 'Chaque détenteur le lira.' },
      }),
    },
    // Undoing the holders' decision takes two people.
    terms: ({ tally, offer_id, reason }) => tally && { offer_id, reason },
    says: (row, done, language) =>
      fill(words.withdrawn, {
        ...named(row),
        reason: row.reason ?? '',
        verb: was(done),
        owed: done ? { en: 'is', fr: 'est' } : was(false),
      })[language],
  }),

  'offers refund': changing<Transfer>()({
    title: { en: 'Pay the buyer back', fr: 'Rembourser l’acheteur' },
    summary: {
      en: 'Request the payout of a refused or withdrawn offer’s money to its buyer. It goes in the next batch.',
      fr: 'Demander la restitution à l’acheteur de l’argent d’une offre refusée ou retirée. Elle ira dans le prochain lot.',
    },
    fields: {
      offer: offerField,
      iban: field.iban({
        label: { en: 'IBAN', fr: 'IBAN' },
        help: {
          en: 'That of the account which the money came from.',
          fr: 'Celui du compte d’où l’argent est venu.',
        },
      }),
      accountOwner: field.optional(
        field.partyName({
          label: { en: 'Account owner', fr: 'Titulaire du compte' },
          help: { en: 'The account’s owner, if not the buyer.', fr: 'Si ce n’est pas l’acheteur.' },
        }),
      ),
    },
    ...requesting,
    terms: (transfer) => [transfer.offer, termsOf(transfer)],
  }),

  'offers reverse': changing<OfferRow & { readonly why: string }>()({
    title: { en: 'Reverse an offer’s money', fr: 'Annuler la saisie de l’argent' },
    summary: {
      en: 'Take a refused or withdrawn offer’s money out of the books: it was mistyped, or is to be offered again. Its bank reference can then be used again.',
      fr: 'Retirer des livres l’argent d’une offre refusée ou retirée, s’il a été mal saisi ou doit servir à une nouvelle offre. Sa référence bancaire peut ensuite resservir.',
    },
    roles: openTo.operations,
    fields: { offer: offerField, reason: field.explanation({ label: { en: 'Reason', fr: 'Motif' } }) },
    amountOf: ({ price }) => price,
    terms: ({ offer_id, price, why }) => ({ offer_id, price, why }),
    says: (row, done, language) =>
      fill(words.reversed, { ...named(row), reason: row.why, verb: was(done) })[language],
  }),

  'offers list': reading<{ offers: OfferRow[]; total: number }>()({
    title: { en: 'Offers', fr: 'Offres' },
    summary: {
      en: 'List the offers for whole paintings: those that stand, then the others, newest first.',
      fr: 'Les offres pour des tableaux entiers\u00a0: celles en cours, puis les autres, de la plus récente à la plus ancienne.',
    },
    roles: openTo.allStaff,
    fields: { painting: field.optional(paintingField), limit: field.limit(50), offset: field.offset },
  }),

  'offers show': reading<OfferRow>()({
    title: { en: 'Offer', fr: 'Offre' },
    summary: {
      en: 'Show an offer: its costs, its turnout and, once its vote has closed, its tally.',
      fr: 'Une offre\u00a0: ses frais, la participation et, une fois le vote clos, son résultat.',
    },
    roles: openTo.allStaff,
    fields: { offer: offerField },
  }),
};
