export interface CertificateTables {
  /** `code` is the statement with its signature, as first issued. */
  certificates: { purchase: string; code: string };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends CertificateTables {}
}
