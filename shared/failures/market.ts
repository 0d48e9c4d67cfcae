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
    en: 'Your wallet does not hold enough. Lower the amount, or add money under Finance.',
    fr: 'Votre porte-monnaie ne suffit pas. Réduisez le montant, ou alimentez-le dans Finances.',
  },
  stale_rate: {
    status: 409,
    en: 'The exchange rate dates from {day} and is out of date. Orders in another currency than yours will resume once the marketplace has a new one.',
    fr: 'Le taux de change date du {day} et n’est plus à jour. Les ordres dans une autre devise que la vôtre reprendront dès que la place de marché en aura un nouveau.',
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
  unpaid_cap: {
    status: 409,
    en: 'Unpaid reservations are limited to {limit} in all. Buy fewer parts, or pay from your wallet.',
    fr: 'Les réservations non payées sont limitées à {limit} au total. Achetez moins de parts ou payez avec votre porte-monnaie.',
  },
  wrong_currency: {
    status: 400,
    en: 'This amount must be in {currency}.',
    fr: 'Ce montant doit être en {currency}.',
  },
  resale_not_open: {
    status: 409,
    en: 'Resale opens once all the parts of this painting are sold on the primary market.',
    fr: 'La revente ouvre quand toutes les parts de ce tableau sont vendues sur le marché primaire.',
  },
  primary_holders_only: {
    status: 403,
    en: 'The secondary market is reserved for members who have bought parts on the primary market.',
    fr: 'Le marché secondaire est réservé aux membres qui ont acheté des parts sur le marché primaire.',
  },
  nothing_listed: {
    status: 409,
    en: 'No other member has listed parts of this painting.',
    fr: 'Aucun autre membre n’a mis en vente de parts de ce tableau.',
  },
  too_many_fills: {
    status: 409,
    en: 'One order can trade with {limit} others at most. Reduce it to {available} parts, then place another.',
    fr: 'Un ordre peut en rencontrer {limit} autres au plus. Réduisez-le à {available} parts, puis passez-en un autre.',
  },
  parts_not_held: {
    status: 409,
    en: 'The number of your parts that are not already listed is {available}. Those offered as a gift do not count.',
    fr: 'Le nombre de vos parts qui ne sont pas déjà en vente est de {available}. Celles proposées en don ne comptent pas.',
  },
  price_too_high: {
    status: 400,
    en: 'The price of a part of this painting cannot exceed {limit}.',
    fr: 'Le prix d’une part de ce tableau ne peut pas dépasser {limit}.',
  },
  bid_above_band: {
    status: 409,
    en: 'Today a bid for this painting cannot be above {limit} a part.',
    fr: 'Aujourd’hui, un ordre d’achat sur ce tableau ne peut pas dépasser {limit} la part.',
  },
  ask_below_band: {
    status: 409,
    en: 'Today this painting cannot be sold below {limit} a part.',
    fr: 'Aujourd’hui, ce tableau ne peut pas être vendu à moins de {limit} la part.',
  },
  purchase_above_band: {
    status: 409,
    en: 'Today this painting cannot be bought above {limit} a part. The number of parts listed at that price or less is {available}.',
    fr: 'Aujourd’hui, ce tableau ne peut pas être acheté à plus de {limit} la part. Le nombre de parts en vente à ce prix ou moins est de {available}.',
  },
  painting_halted: {
    status: 409,
    en: 'Trading in this painting is halted: {reason}',
    fr: 'Les échanges sur ce tableau sont suspendus\u00a0: {reason}',
  },
  painting_sold: {
    status: 409,
    en: 'This painting has been sold, and its parts are retired.',
    fr: 'Ce tableau a été vendu, et ses parts sont annulées.',
  },
  painting_lost: {
    status: 409,
    en: 'This painting is a total loss, and its parts are retired.',
    fr: 'Ce tableau a subi une perte totale, et ses parts sont annulées.',
  },
  painting_refunded: {
    status: 409,
    en: 'This painting’s sale was cancelled, and its buyers were refunded.',
    fr: 'La vente de ce tableau a été annulée, et ses acheteurs ont été remboursés.',
  },
  sale_ended: {
    status: 409,
    en: 'This sale’s deadline has passed.',
    fr: 'La date limite de cette vente est passée.',
  },
  market_halted: {
    status: 409,
    en: 'All trading is halted: {reason}',
    fr: 'Tous les échanges sont suspendus\u00a0: {reason}',
  },
  too_many_orders: {
    status: 409,
    en: 'You already have {limit} open orders. Cancel one first.',
    fr: 'Vous avez déjà {limit} ordres en cours. Annulez-en un d’abord.',
  },
  too_many_rungs: {
    status: 409,
    en: 'You can have {limit} open orders, which leaves room for {room} more.',
    fr: 'Vous pouvez avoir {limit} ordres en cours, ce qui laisse de la place pour {room} de plus.',
  },
  rungs_share_price: {
    status: 400,
    en: 'Each order of a ladder needs a price of its own.',
    fr: 'Chaque ordre d’une échelle doit avoir son propre prix.',
  },
  ladder_code_required: {
    status: 400,
    en: 'A ladder of bids holds money, so it needs a code.',
    fr: 'Une échelle d’ordres d’achat bloque des fonds\u00a0: un code est nécessaire.',
  },
  nothing_to_fill: {
    status: 409,
    en: 'Nothing on the book meets this price, so nothing would fill now.',
    fr: 'Aucun ordre du carnet n’atteint ce prix\u00a0: rien ne serait exécuté.',
  },
  amount_too_small: {
    status: 409,
    en: 'The smallest such order comes to {least}.',
    fr: 'Le plus petit ordre possible s’élève à {least}.',
  },
  over_amount: {
    status: 409,
    en: 'This now comes to {total}, which is more than your amount of {amount}.',
    fr: 'Cela revient maintenant à {total}, soit plus que votre montant de {amount}.',
  },
  order_unknown: {
    status: 404,
    en: 'You have no order with this reference.',
    fr: 'Vous n’avez aucun ordre portant cette référence.',
  },
  order_closed: {
    status: 409,
    en: 'Nothing of this order is on the book.',
    fr: 'Plus rien de cet ordre n’est dans le carnet.',
  },
  self_trade: {
    status: 409,
    en: 'At this price the order would meet one of your own. Cancel or change that one first.',
    fr: 'À ce prix, cet ordre rencontrerait l’un des vôtres. Annulez ou modifiez d’abord ce dernier.',
  },
  code_required: {
    status: 400,
    en: 'Raising a bid holds more money, so it needs a code.',
    fr: 'Relever un ordre d’achat bloque davantage de fonds : un code est nécessaire.',
  },
  order_filled: {
    status: 409,
    en: 'This order has already been filled.',
    fr: 'Cet ordre a déjà été entièrement exécuté.',
  },
  in_debt: {
    status: 403,
    en: 'You owe {amount} to the marketplace: History shows why. Orders and withdrawals resume once it is repaid.',
    fr: 'Vous devez {amount} à la place de marché\u00a0: l’historique en donne la raison. Les ordres et les retraits reprendront une fois cette somme remboursée.',
  },
  already_purchased: {
    status: 409,
    en: 'This purchase is already complete.',
    fr: 'Cet achat est déjà finalisé.',
  },
} as const;
