import type { PaymentEnding } from '#shared/ipc/payments.ts';
import type { Text } from '#shared/text.ts';

export const lapsedNotice: Text = {
  en: 'Your reservation {reference} ended before you finished the purchase. No parts were bought, and no money is set aside for it.',
  fr: 'Votre réservation {reference} a pris fin avant que l’achat soit terminé. Aucune part n’a été achetée, et aucun montant ne reste bloqué pour elle.',
};

/** What became of a payment that no screen was showing. */
export const paymentNotices: Record<PaymentEnding | 'unknown', Text> = {
  paid: {
    en: 'The payment for your purchase {reference} went through, once. The parts are in your portfolio.',
    fr: 'Le paiement de votre achat {reference} a bien eu lieu, une seule fois. Les parts sont dans votre portefeuille.',
  },
  refunded: {
    en: 'The payment for your purchase {reference} could not be accepted, and is refunded in full. No parts were bought.',
    fr: 'Le paiement de votre achat {reference} n’a pas pu être accepté et vous est intégralement remboursé. Aucune part n’a été achetée.',
  },
  late: {
    en: 'Your reservation {reference} ended while its payment was pending. If the payment clears, it will be refunded in full.',
    fr: 'Votre réservation {reference} a pris fin alors que son paiement était en attente. S’il aboutit, il sera intégralement remboursé.',
  },
  expired: {
    en: 'Your reservation {reference} expired, and no parts were bought. Any payment still on its way will be refunded.',
    fr: 'Votre réservation {reference} a expiré, et aucune part n’a été achetée. Tout paiement encore en cours sera remboursé.',
  },
  cancelled: {
    en: 'Your reservation {reference} was cancelled, and no parts were bought. Any payment still on its way will be refunded.',
    fr: 'Votre réservation {reference} a été annulée, et aucune part n’a été achetée. Tout paiement encore en cours sera remboursé.',
  },
  failed: {
    en: 'The payment for your purchase {reference} did not go through. Nothing was charged.',
    fr: 'Le paiement de votre achat {reference} n’a pas abouti. Rien n’a été débité.',
  },
  unknown: {
    en: 'The marketplace has no record of your purchase {reference}. If you were charged, give its operator this reference.',
    fr: 'La place de marché n’a aucune trace de votre achat {reference}. Si vous avez été débité, communiquez cette référence à son opérateur.',
  },
};
