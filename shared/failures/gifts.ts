export const giftFailures = {
  gift_not_found: {
    status: 404,
    en: 'You have no gift with this reference.',
    fr: 'Vous n’avez aucun don sous cette référence.',
  },
  gift_to_self: {
    status: 400,
    en: 'This is your own address. Enter that of the person who is to receive the parts.',
    fr: 'Cette adresse est la vôtre. Indiquez celle de la personne qui doit recevoir les parts.',
  },
  gift_parts_not_free: {
    status: 409,
    en: 'The number of your parts that are neither listed nor already offered as a gift is {available}.',
    fr: 'Le nombre de vos parts qui ne sont ni en vente ni déjà proposées en don est de {available}.',
  },
  gift_disputable: {
    status: 409,
    en: 'Parts paid for by card or PayPal cannot be given for {days} days, while the payment can be disputed. You can give {available} now, and all of them from {day}.',
    fr: 'Des parts payées par carte ou PayPal ne peuvent pas être données pendant {days} jours, tant que le paiement peut être contesté. Vous pouvez en donner {available} maintenant, et la totalité à partir du {day}.',
  },
  gift_uncovered: {
    status: 409,
    en: 'You have sold parts whose card or PayPal payment can still be disputed. Until {day}, a gift must leave you {amount} in money and other parts.',
    fr: 'Vous avez vendu des parts dont le paiement par carte ou PayPal peut encore être contesté. Jusqu’au {day}, un don doit vous laisser {amount} en argent et en autres parts.',
  },
  gift_blocked: {
    status: 409,
    en: 'The giver cannot pass these parts on at present. Try again later, or ask them.',
    fr: 'Le donateur ne peut pas transmettre ces parts pour le moment. Réessayez plus tard, ou contactez-le.',
  },
  gift_accepted: {
    status: 409,
    en: 'This gift has already been accepted.',
    fr: 'Ce don a déjà été accepté.',
  },
  gift_closed: {
    status: 409,
    en: 'This gift was declined or cancelled, or has expired. Its parts stay with the giver.',
    fr: 'Ce don a été refusé ou annulé, ou a expiré. Ses parts restent au donateur.',
  },
  no_deed: {
    status: 409,
    en: 'A gift has a deed only once it is accepted.',
    fr: 'Un don n’a d’acte qu’une fois accepté.',
  },
} as const;
