export { FirstNotice } from './first-notice.tsx';
export { Footer } from './footer.tsx';
export { texts } from './texts.ts';
