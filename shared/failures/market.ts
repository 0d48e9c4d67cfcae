export const marketFailures = {
  painting_unknown: { status: 404, en: 'This painting does not exist.', fr: 'Ce tableau n’existe pas.' },
  artist_unknown: { status: 404, en: 'This artist does not exist.', fr: 'Cet artiste n’existe pas.' },
  not_for_sale: {
    status: 409,
    en: 'This painting is not for sale yet.',
    fr: 'Ce tableau n’est pas encore en vente.',
  },
  sold_out: {
    status: 409,
    en: 'No parts of this painting are available.',
    fr: 'Aucune part de ce tableau n’est disponible.',
  },
  not_enough_parts: {
    status: 409,
    en: 'You asked for {asked} parts, but the number available is {available}.',
    fr: 'Vous demandez {asked} parts, mais il n’en reste que {available}.',
  },
  insufficient_funds: {
    status: 409,
    en: 'Your account balance is insufficient to complete this transaction. Please ensure that you have sufficient funds in your account before proceeding.',
    fr: 'Le solde de votre compte est insuffisant pour effectuer cette opération. Assurez-vous de disposer des fonds nécessaires avant de continuer.',
  },
  no_rate: {
    status: 409,
    en: 'The marketplace has no exchange rate, so it cannot take an order in another currency than yours.',
    fr: 'La place de marché n’a pas de taux de change : elle ne peut pas accepter d’ordre dans une autre devise que la vôtre.',
  },
  method_unavailable: {
    status: 409,
    en: 'This payment method is not available on this marketplace.',
    fr: 'Ce moyen de paiement n’est pas disponible sur cette place de marché.',
  },
  too_many_reservations: {
    status: 409,
    en: 'You already have {limit} purchases waiting. Complete or cancel one first.',
    fr: 'Vous avez déjà {limit} achats en attente. Terminez ou annulez l’un d’eux.',
  },
  reservations_paused: {
    status: 429,
    en: 'Several of your reservations lapsed unpaid. You can reserve again in {minutes} min.',
    fr: 'Plusieurs de vos réservations ont expiré sans paiement. Vous pourrez réserver de nouveau dans {minutes} min.',
  },
  reservation_unknown: {
    status: 404,
    en: 'You have no purchase with this reference.',
    fr: 'Vous n’avez aucun achat portant cette référence.',
  },
  reservation_expired: {
    status: 410,
    en: 'This reservation has ended. Nothing was charged.',
    fr: 'Cette réservation a pris fin. Rien n’a été débité.',
  },
  already_purchased: {
    status: 409,
    en: 'This purchase is already complete.',
    fr: 'Cet achat est déjà finalisé.',
  },
} as const;
