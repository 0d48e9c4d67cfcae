import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    ends: 'The sale ends on {{time}}',
    short:
      'Sold so far: {{sold, number}} of a minimum of {{minimum, number}} parts. If the minimum is missed, you get back all that you paid, fees included, in your wallet.',
    reached: 'Its minimum is reached. Resale opens then, or as soon as every part is sold.',
    noMinimum: 'It has no minimum. Resale opens then, or as soon as every part is sold.',
  },
  fr: {
    ends: 'Fin de la vente le {{time}}',
    short:
      'Vendues à ce jour\u00a0: {{sold, number}} sur un minimum de {{minimum, number}} parts. Si le minimum est manqué, tout ce que vous avez payé, frais compris, revient dans votre porte-monnaie.',
    reached: 'Son minimum est atteint. La revente s’ouvre alors, ou dès la dernière part vendue.',
    noMinimum: 'Elle n’a pas de minimum. La revente s’ouvre alors, ou dès la dernière part vendue.',
  },
});
