// Apart from the contract, so that the mirror's worker starts without building its schemas.

/** Starts the reference of a purchase that a standing bid made. Other purchases start with `PUR`. */
export const FILL_PREFIX = 'FIL';

/** The id of the series of rates. Any other is a painting's. */
export const RATES = 'rates';

export const MAX_CERTIFICATES_ASKED = 50;
