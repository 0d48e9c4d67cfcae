export interface CertificateTables {
  /** `code` is the statement with its signature, as first issued. */
  certificates: { purchase: string; code: string };
}
