export const priceKinds = ['above', 'below'] as const;
export const saleKinds = ['opening', 'sellingOut'] as const;
/** The mark, which one odd trade does not move, or the last trade. */
export const followedPrices = ['mark', 'last'] as const;
