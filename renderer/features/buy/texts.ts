import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Buy parts',
    now: 'Buy now',
    resaleTitle: 'Buy on the secondary market',
    asks: {
      title: 'On offer',
      listings: 'Listings',
      none: 'No parts are on offer right now.',
      more: 'More parts are listed at higher prices.',
      cheapestFirst: 'A purchase takes the cheapest parts first, and never your own.',
    },
    holders: {
      title: 'For holders of primary parts',
      rule: 'The secondary market is reserved for members who have bought on the primary market. One part of any work opens it to you for good.',
      issuerOnly:
        'Until your first primary purchase, you can buy only the parts that the issuer has listed. Buying one opens the other offers to you.',
      browse: 'See the primary market',
    },
    certificate: {
      title: 'Co-ownership certificate',
      purchaser: 'Purchaser',
      fractions: 'Fractions',
      holder: 'Title holder',
      another: 'Name a different holder',
      name: 'Holder’s full name',
      accept: 'I take responsibility for naming this person. The parts stay in my account.',
    },
    repriced: {
      title: 'The price has changed',
      detail:
        'You were quoted {{quoted}}. Your parts are reserved at {{frozen}}, which will not change again.',
    },
    payment: {
      card: { title: 'Waiting for your card payment', detail: 'Enter your card in the payment window.' },
      paypal: {
        title: 'Waiting for PayPal',
        detail: 'Approve the payment in your browser, then come back here.',
      },
      checking: { title: 'Checking with the marketplace', detail: 'One moment.' },
      closed: {
        title: 'No payment has been received',
        detail: 'Your parts stay reserved until the time runs out.',
      },
      pending: {
        title: 'Your payment is being processed',
        detail:
          'Do not pay again. You may leave this page: you will be told how it ends. If it clears after the reservation has ended, it is refunded.',
      },
      unknown: {
        title: 'The outcome is not known yet',
        detail:
          'Do not pay again. We keep asking the marketplace, and will tell you how it ended even if you quit.',
      },
      refunded: {
        title: 'Payment refunded',
        detail:
          'No parts were bought. The whole payment for {{reference}} goes back the way it came, which can take a few days.',
      },
      late: {
        title: 'The reservation ended before the payment cleared',
        detail:
          'No parts were bought. If the payment for {{reference}} still clears, it will be refunded in full.',
      },
      error: 'The payment ran into an error. Try again.',
      notCharged: 'Nothing was charged.',
      reopen: 'Open again',
    },
    cm2: 'Square centimetres',
    parts: 'Parts',
    more: '{{field}}: one more',
    fewer: '{{field}}: one fewer',
    unit: '1 cm² = 9 parts',
    method: 'Payment method',
    methods: { smart_amount: 'Wallet', card: 'Card', paypal: 'PayPal' },
    unavailable: 'Unavailable',
    buyFor: 'Buy {{count, number}} parts for {{total}}',
    buyFor_one: 'Buy {{count, number}} part for {{total}}',
    band: 'Today a purchase stops at {{limit}} a part.',
    quote: { quantity: 'Quantity', walletAfter: 'Wallet afterwards' },
    reserved: 'Your parts are reserved.',
    timeLeft: 'Reserved for',
    sendingCode: 'You will now be asked for a code.',
    checking: 'Checking with the marketplace',
    cancelled: 'Purchase cancelled',
    released: 'The parts were released. Nothing was charged.',
    willLapse:
      'The marketplace could not be told, so the reservation will lapse by itself. Nothing will be charged.',
    expired: 'Reservation expired',
    failed: 'The purchase did not go through',
    restart: 'Back to the order',
  },
  fr: {
    title: 'Acheter des parts',
    now: 'Acheter',
    resaleTitle: 'Acheter sur le marché secondaire',
    asks: {
      title: 'En vente',
      listings: 'Offres',
      none: 'Aucune part n’est en vente pour le moment.',
      more: 'D’autres parts sont proposées plus cher.',
      cheapestFirst: 'Un achat prend d’abord les parts les moins chères, jamais les vôtres.',
    },
    holders: {
      title: 'Réservé aux détenteurs de parts primaires',
      rule: 'Le marché secondaire est réservé aux membres qui ont acheté sur le marché primaire. Une seule part, de n’importe quelle œuvre, vous l’ouvre pour de bon.',
      issuerOnly:
        'Avant votre premier achat primaire, vous ne pouvez acheter que les parts proposées par l’émetteur. En acheter une vous ouvre les autres offres.',
      browse: 'Voir le marché primaire',
    },
    certificate: {
      title: 'Certificat de copropriété',
      purchaser: 'Acquéreur',
      fractions: 'Fractions',
      holder: 'Titulaire',
      another: 'Désigner un autre titulaire',
      name: 'Nom complet du titulaire',
      accept: 'Je désigne cette personne sous ma responsabilité. Les parts restent sur mon compte.',
    },
    repriced: {
      title: 'Le prix a changé',
      detail:
        'Le total annoncé était de {{quoted}}. Vos parts sont réservées pour {{frozen}}, et ce prix ne changera plus.',
    },
    payment: {
      card: {
        title: 'En attente de votre paiement par carte',
        detail: 'Saisissez votre carte dans la fenêtre de paiement.',
      },
      paypal: {
        title: 'En attente de PayPal',
        detail: 'Approuvez le paiement dans votre navigateur, puis revenez ici.',
      },
      checking: { title: 'Vérification auprès de la place de marché', detail: 'Un instant.' },
      closed: {
        title: 'Aucun paiement n’a été reçu',
        detail: 'Vos parts restent réservées jusqu’à la fin du délai.',
      },
      pending: {
        title: 'Votre paiement est en cours de traitement',
        detail:
          'Ne payez pas une seconde fois. Vous pouvez quitter cette page\u00a0: son issue vous sera indiquée. S’il aboutit après la fin de la réservation, il est remboursé.',
      },
      unknown: {
        title: 'L’issue n’est pas encore connue',
        detail:
          'Ne payez pas une seconde fois. Nous interrogeons la place de marché et vous indiquerons l’issue, même si vous quittez Cimaise.',
      },
      refunded: {
        title: 'Paiement remboursé',
        detail:
          'Aucune part n’a été achetée. Le paiement de {{reference}} vous est intégralement rendu par le même moyen, ce qui peut prendre quelques jours.',
      },
      late: {
        title: 'La réservation a pris fin avant le paiement',
        detail:
          'Aucune part n’a été achetée. Si le paiement de {{reference}} aboutit malgré tout, il sera intégralement remboursé.',
      },
      error: 'Une erreur est survenue pendant le paiement. Veuillez réessayer.',
      notCharged: 'Rien n’a été débité.',
      reopen: 'Rouvrir',
    },
    cm2: 'Centimètres carrés',
    parts: 'Parts',
    more: '{{field}}\u00a0: augmenter',
    fewer: '{{field}}\u00a0: diminuer',
    unit: '1 cm² = 9 parts',
    method: 'Moyen de paiement',
    methods: { smart_amount: 'Porte-monnaie', card: 'Carte', paypal: 'PayPal' },
    unavailable: 'Indisponible',
    buyFor: 'Acheter {{count, number}} parts pour {{total}}',
    buyFor_one: 'Acheter {{count, number}} part pour {{total}}',
    band: 'Aujourd’hui, un achat s’arrête à {{limit}} la part.',
    quote: { quantity: 'Quantité', walletAfter: 'Solde après l’achat' },
    reserved: 'Vos parts sont réservées.',
    timeLeft: 'Réservées pendant',
    sendingCode: 'Un code va vous être demandé.',
    checking: 'Vérification auprès de la place de marché',
    cancelled: 'Achat annulé',
    released: 'Les parts ont été libérées. Rien n’a été débité.',
    willLapse:
      'La place de marché n’a pas pu être prévenue\u00a0: la réservation expirera d’elle-même. Rien ne sera débité.',
    expired: 'Réservation expirée',
    failed: 'L’achat n’a pas abouti',
    restart: 'Revenir à l’ordre',
  },
});
