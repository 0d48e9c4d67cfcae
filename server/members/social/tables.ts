export interface SocialTables {
  /** Keyed on what the provider never changes or gives to someone else, which an address is not. */
  social_identities: { issuer: string; subject: string; member_id: string; created_at: number };
  spent_nonces: { nonce: string; expires_at: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends SocialTables {}
}
