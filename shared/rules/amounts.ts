/** The most that an operator can enter at once, in cents of either currency. */
export const MAX_AMOUNT_CENTS = 1_000_000_000_00;

/** The most that an operator can bring a wallet, or a debt, to. A thousand such wallets still add up to an exact `Money`. */
export const MAX_WALLET_CENTS = 10 * MAX_AMOUNT_CENTS - 1;
