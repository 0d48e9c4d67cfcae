export { PriceChart } from './price-chart.tsx';
export { texts } from './texts.ts';
