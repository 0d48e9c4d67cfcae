import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    workspace: 'Open the workspace in a new window',
    chart: 'Open the chart in a new window',
    screener: 'Open the screener in a new window',
    chartTitle: 'Chart',
  },
  fr: {
    workspace: 'Ouvrir la salle de marché dans une nouvelle fenêtre',
    chart: 'Ouvrir le graphique dans une nouvelle fenêtre',
    screener: 'Ouvrir le marché dans une nouvelle fenêtre',
    chartTitle: 'Graphique',
  },
});
