export { CopiesButton, CopiesOffer } from './copies-offer.tsx';
export { CopiesSettings } from './copies-settings.tsx';
export { closeCopy, CopyBanner, NeedsMarketplace } from './open-copy.tsx';
export { texts } from './texts.ts';
