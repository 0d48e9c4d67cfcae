/** An `owner` is the id of any kind of account. */
export interface SecondFactorTables {
  authenticators: {
    owner: string;
    /** In Base32. */
    secret: string;
    /** Null until the app has shown a first code. Only then is it asked for. */
    confirmed_at: number | null;
    /** The 30-second step of the last code accepted. Only later steps are good. */
    last_step: number;
  };
  recovery_codes: { owner: string; hash: string };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends SecondFactorTables {}
}
