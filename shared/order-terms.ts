// Apart from the contract, whose schemas the window's first script leaves out.
export const orderSides = ['ASK', 'BID'] as const;
export type OrderSide = (typeof orderSides)[number];

export const orderStates = ['OPEN', 'FILLED', 'CANCELLED', 'EXPIRED'] as const;
