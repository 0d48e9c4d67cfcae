export const texts = {
  card: { en: 'Pay by card', fr: 'Payer par carte' },
  paypal: { en: 'Pay with PayPal', fr: 'Payer avec PayPal' },
  payment: { en: 'Payment', fr: 'Paiement' },
  practice: {
    en: 'Practice market: this payment is simulated, and no real money moves.',
    fr: 'Marché d’entraînement : ce paiement est simulé, sans argent réel.',
  },
  parts: { en: 'Parts', fr: 'Parts' },
  price: { en: 'Price', fr: 'Prix' },
  fee: { en: 'Fee', fr: 'Frais' },
  rate: { en: 'Exchange rate', fr: 'Taux de change' },
  reference: { en: 'Reference', fr: 'Référence' },
  total: { en: 'Total', fr: 'Total' },
  reserved: { en: 'Reserved for', fr: 'Réservé pendant' },
  pay: { en: 'Pay {total}', fr: 'Payer {total}' },
  cancel: { en: 'Cancel the purchase', fr: 'Annuler l’achat' },
  retry: { en: 'Try again', fr: 'Réessayer' },
  offline: {
    en: 'The marketplace cannot be reached. Trying again…',
    fr: 'La place de marché est injoignable. Nouvel essai en cours…',
  },
  noScript: { en: 'This page needs JavaScript.', fr: 'Cette page nécessite JavaScript.' },
};

/** What the page says in each state. */
export const states = {
  WAITING: { title: { en: '', fr: '' }, text: { en: '', fr: '' } },
  DECLINED: {
    title: { en: 'Payment declined', fr: 'Paiement refusé' },
    text: {
      en: 'Nothing was charged.',
      fr: 'Rien n’a été débité.',
    },
  },
  PENDING: {
    title: { en: 'Payment pending', fr: 'Paiement en attente' },
    text: {
      en: 'There is no need to pay again. If it goes through after the reservation has ended, you will be refunded.',
      fr: 'Inutile de payer de nouveau. S’il aboutit après la fin de la réservation, vous serez remboursé.',
    },
  },
  PAID: {
    title: { en: 'Payment successful', fr: 'Paiement réussi' },
    text: {
      en: 'Your purchase is complete. You can close this page.',
      fr: 'Votre achat est terminé. Vous pouvez fermer cette page.',
    },
  },
  REFUNDING: {
    title: { en: 'Refund under way', fr: 'Remboursement en cours' },
    text: { en: 'You will be refunded in full.', fr: 'Vous serez remboursé en totalité.' },
  },
  REFUNDED: {
    title: { en: 'Payment refunded', fr: 'Paiement remboursé' },
    text: { en: 'You have been refunded in full.', fr: 'Vous avez été remboursé en totalité.' },
  },
  EXPIRED: {
    title: { en: 'Reservation expired', fr: 'Réservation expirée' },
    text: {
      en: 'No parts were bought, and any payment still on its way will be refunded. You can start again in Cimaise.',
      fr: 'Aucune part n’a été achetée, et tout paiement encore en cours sera remboursé. Vous pouvez recommencer dans Cimaise.',
    },
  },
  CANCELLED: {
    title: { en: 'Purchase cancelled', fr: 'Achat annulé' },
    text: {
      en: 'No parts were bought, and any payment still on its way will be refunded. You can close this page.',
      fr: 'Aucune part n’a été achetée, et tout paiement encore en cours sera remboursé. Vous pouvez fermer cette page.',
    },
  },
};

/** Pages that show no purchase. */
export const notices = {
  USED: {
    title: { en: 'This link is no longer valid', fr: 'Ce lien n’est plus valable' },
    text: {
      en: 'A payment link opens once, within two minutes. Return to Cimaise to see your purchase or open the payment again.',
      fr: 'Un lien de paiement ne s’ouvre qu’une fois, dans les deux minutes. Revenez à Cimaise pour voir votre achat ou rouvrir le paiement.',
    },
  },
  UNAVAILABLE: {
    title: { en: 'The payment provider cannot be reached', fr: 'Le prestataire de paiement est injoignable' },
    text: {
      en: 'Return to Cimaise and open the payment again in a moment.',
      fr: 'Revenez à Cimaise et rouvrez le paiement dans un instant.',
    },
  },
  RETURNED: {
    title: { en: 'Return to Cimaise', fr: 'Revenez à Cimaise' },
    text: {
      en: 'It shows how your payment ended. You can close this page.',
      fr: 'Le résultat de votre paiement s’y affiche. Vous pouvez fermer cette page.',
    },
  },
};
