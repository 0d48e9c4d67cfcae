export { SaleTerms } from './sale-terms.tsx';
export { texts } from './texts.ts';
