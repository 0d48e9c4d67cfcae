export const paymentFailures = {
  provider_unavailable: {
    status: 502,
    en: 'The payment provider cannot be reached. Please try again in a moment.',
    fr: 'Le prestataire de paiement est injoignable. Veuillez réessayer dans un instant.',
  },
  payment_refused: {
    status: 409,
    en: 'The payment provider refused this payment, and nothing was charged. Please choose another payment method.',
    fr: 'Le prestataire de paiement a refusé ce paiement, et rien n’a été débité. Veuillez choisir un autre moyen de paiement.',
  },
  payment_too_small: {
    status: 409,
    en: 'A card or PayPal payment must be at least {limit}. Buy more parts, or pay from your wallet.',
    fr: 'Un paiement par carte ou PayPal doit être d’au moins {limit}. Achetez plus de parts ou payez avec votre porte-monnaie.',
  },
  payment_too_large: {
    status: 409,
    en: 'A card or PayPal payment cannot exceed {limit}. Buy fewer parts, or pay from your wallet.',
    fr: 'Un paiement par carte ou PayPal ne peut pas dépasser {limit}. Achetez moins de parts ou payez avec votre porte-monnaie.',
  },
  paid_from_wallet: {
    status: 409,
    en: 'This purchase is paid from your wallet, not by card or PayPal.',
    fr: 'Cet achat se règle avec votre porte-monnaie, et non par carte ou PayPal.',
  },
  paid_through_provider: {
    status: 409,
    en: 'This purchase is paid by card or PayPal, not with a code.',
    fr: 'Cet achat se règle par carte ou PayPal, et non avec un code.',
  },
  payment_link_used: {
    status: 410,
    en: 'This payment link has been used or has expired. Open the payment again from Cimaise.',
    fr: 'Ce lien de paiement a déjà servi ou a expiré. Rouvrez le paiement depuis Cimaise.',
  },
  webhook_unsigned: {
    status: 400,
    en: 'This webhook does not carry the provider’s signature.',
    fr: 'Ce webhook ne porte pas la signature du prestataire.',
  },
} as const;
