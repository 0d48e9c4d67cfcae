import { fill, type Text, type TextParams } from '#shared/text.ts';

const problems = {
  uncollected: {
    en: 'The provider shows this payment as not collected',
    fr: 'Le prestataire indique que ce paiement n’est pas encaissé',
  },
  uncollectedWithReports: {
    en: 'The provider shows this payment as not collected, so {reports} cannot be checked or booked',
    fr: 'Le prestataire indique que ce paiement n’est pas encaissé : impossible de vérifier ou de comptabiliser {reports}',
  },
  returnedTooMuch: {
    en: 'The provider returned {amount} more than it took',
    fr: 'Le prestataire a rendu {amount} de plus qu’il n’avait repris',
  },
  payerGotTooMuch: {
    en: 'The payer got back {amount} too much, and their wallet is in another currency',
    fr: 'Le payeur a récupéré {amount} de trop, et son porte-monnaie est dans une autre devise',
  },
  foreignFees: {
    en: 'Fees of {amount} are in a currency that the ledger does not keep',
    fr: 'Des frais de {amount} sont dans une devise que les livres ne tiennent pas',
  },
  eventOf: { en: '{event} of {amount}', fr: '{event} de {amount}' },
  unknownPayment: {
    en: '{summary} matches no single payment here (event {event})',
    fr: '{summary} ne correspond à aucun paiement précis ici (événement {event})',
  },
  refundFailed: { en: 'Refund {id} failed', fr: 'Le remboursement {id} a échoué' },
  refundFailedBecause: { en: 'Refund {id} failed: {cause}', fr: 'Le remboursement {id} a échoué : {cause}' },
  refundUndone: { en: 'The refunded money came back', fr: 'La somme remboursée est revenue' },
  shortRefund: {
    en: 'Its refund is through, but the payer does not have it all: refund the rest at the provider',
    fr: 'Le remboursement est passé, mais le payeur n’a pas tout reçu : remboursez le reste chez le prestataire',
  },

  stripeRefused: {
    en: 'Stripe refused the payment ({code}): {message}',
    fr: 'Stripe a refusé le paiement ({code}) : {message}',
  },
  noFeeRate: {
    en: 'Stripe gives no exchange rate for its fee of {amount} ({id})',
    fr: 'Stripe ne donne pas de taux de change pour ses frais de {amount} ({id})',
  },
  foreignAmount: {
    en: '{id} took {amount}, which is not the payment’s currency',
    fr: '{id} a repris {amount}, dans une autre devise que celle du paiement',
  },
  unreadFees: {
    en: 'Stripe’s fees could not be read from its balance transactions: {cause}',
    fr: 'Les frais de Stripe n’ont pas pu être lus dans les opérations de son solde : {cause}',
  },

  captureHeld: {
    en: 'PayPal holds capture {id} until you act: {cause}',
    fr: 'PayPal retient l’encaissement {id} jusqu’à votre intervention : {cause}',
  },
  fee: { en: 'The fee of {id}', fr: 'La commission de {id}' },
  dispute: { en: 'Dispute {id}', fr: 'Le litige {id}' },
  reversal: { en: 'Reversal {id}', fr: 'L’annulation {id}' },
  refund: { en: 'Refund {id}', fr: 'Le remboursement {id}' },
  noAmount: { en: 'no amount', fr: 'un montant vide' },
  unbookable: {
    en: '{what} gives {amount}, which cannot be booked in {currency}',
    fr: '{what} indique {amount}, impossible à comptabiliser en {currency}',
  },
  unknownMovement: {
    en: '{what} moved {amount} in an unknown way ({way})',
    fr: '{what} a déplacé {amount} d’une façon inconnue ({way})',
  },
  partlyRefunded: {
    en: 'Capture {id} is partly refunded, and PayPal has not said by how much',
    fr: 'L’encaissement {id} est en partie remboursé, et PayPal n’a pas dit de combien',
  },
  unreadable: { en: '{event} cannot be read', fr: '{event} est illisible' },
  wonNotReturned: {
    en: 'Dispute {id} was won, but {amount} has not come back',
    fr: 'Le litige {id} est gagné, mais la somme de {amount} n’est pas revenue',
  },
  unreportedReversal: {
    en: 'Disputes moved {amount} with no reversal reported: it may not be among the refunds',
    fr: 'Des litiges ont déplacé {amount} sans annulation signalée : la somme manque peut-être aux remboursements',
  },
  lostDiffers: {
    en: 'Lost disputes gave the payer {lost}, but {booked} is booked in all',
    fr: 'Des litiges perdus ont rendu {lost} au payeur, mais le total comptabilisé est de {booked}',
  },
} satisfies Record<string, Text>;

/** What the operator reads of a payment in trouble. */
export function problemText(problem: keyof typeof problems, params?: TextParams): Text {
  return fill(problems[problem], params);
}

/** As a payment or an incident stores it. */
export function problemColumns({ en, fr }: Text): { problem: string; problem_fr: string } {
  return { problem: en, problem_fr: fr };
}
