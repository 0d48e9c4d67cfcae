// Apart from the schemas that use them, so that the window's first script holds none of the contract.

export const MAX_WATCHED = 40;
