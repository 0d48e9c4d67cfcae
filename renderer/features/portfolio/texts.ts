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
    holdings: 'My works',
    columns: {
      quantity: 'Quantity',
      cost: 'Cost',
      total: 'Total',
      gain: 'Gain',
      workValue: 'Value of the work',
    },
    empty: {
      title: 'Your wall is still bare',
      body: 'The parts that you buy appear here, with their value over time.',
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
    holdings: 'Mes œuvres',
    columns: {
      quantity: 'Quantité',
      cost: 'Coût',
      total: 'Total',
      gain: 'Plus-value',
      workValue: 'Valeur de l’œuvre',
    },
    empty: {
      title: 'Votre mur est encore nu',
      body: 'Les parts que vous achetez paraissent ici, avec l’évolution de leur valeur.',
    },
  },
});
