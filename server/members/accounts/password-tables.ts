export interface PasswordTables {
  /** `binding` is a digest of the address and password that the member had when the link was sent. */
  reset_links: { hash: string; member_id: string; binding: string; expires_at: number };
  /** Solved challenges. A spent one stays until it expires, so that it cannot be handed in again. */
  captchas: { nonce: string; network: string; spent: 0 | 1; expires_at: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends PasswordTables {}
}
