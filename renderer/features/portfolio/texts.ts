import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Portfolio',
    value: 'Portfolio value',
    onCost: 'on cost',
    parts: 'Parts owned',
    works: 'in {{count, number}} works',
    works_one: 'in {{count, number}} work',
    dividends: 'Dividends received',
    held: 'set aside',
    evolution: 'Value by painting',
    choose: 'Painting to chart',
    cost: 'Cost',
    method: {
      average: 'Costs and gains by weighted average.',
      fifo: 'Costs and gains by first in, first out (FIFO).',
    },
  },
  fr: {
    title: 'Portefeuille',
    value: 'Valeur du portefeuille',
    onCost: 'sur le coût',
    parts: 'Parts détenues',
    works: 'dans {{count, number}} œuvres',
    works_one: 'dans {{count, number}} œuvre',
    dividends: 'Dividendes reçus',
    held: 'en réserve',
    evolution: 'Valeur par tableau',
    choose: 'Tableau à tracer',
    cost: 'Coût',
    method: {
      average: 'Coûts et gains au coût moyen pondéré.',
      fifo: 'Coûts et gains en premier entré, premier sorti (PEPS).',
    },
  },
});
