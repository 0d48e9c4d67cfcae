import type { Generated } from 'kysely';
import type { Currency } from '#shared/money/money.ts';
import type { Language } from '#shared/text.ts';

export interface AccountTables {
  members: {
    id: string;
    /** In lower case. */
    email: string;
    /** Null for an account that no password opens. */
    password_hash: string | null;
    /** Set while the password is one that was mailed: it opens the account until then, and must be changed. */
    temporary_password_until: number | null;
    temporary_password_used_at: number | null;
    first_name: string;
    last_name: string;
    country: string | null;
    birth_date: string | null;
    phone_code: string | null;
    phone_number: string | null;
    phone_slug: string | null;
    picture: string | null;
    paypal_email: string | null;
    currency: Currency;
    language: Language;
    /** The `seq` of the member's latest activity row. */
    activity_count: Generated<number>;
    /** Whether fills, dividends and decided withdrawals are mailed. */
    activity_mail: Generated<0 | 1>;
    /** The `seq` of the latest activity row that mail has dealt with. */
    mailed_count: Generated<number>;
    /** Set when a row is added while mail is on, until mail has dealt with every row. */
    mail_due: Generated<0 | 1>;
    /** Cents that were taken back, and that the wallet could not give. */
    owed: Generated<number>;
    created_at: number;
    consented_at: number | null;
    email_verified_at: number | null;
    phone_verified_at: number | null;
    disabled_at: number | null;
    /** Set while the account is frozen. The member reads it. */
    frozen_reason: string | null;
    erased_at: number | null;
    /** `searchTextOf` the row, which `addMember` and `updateMember` keep. */
    search_text: Generated<string>;
    /** The member's name when their identity was verified. */
    verified_name: string | null;
    /** For one who joined before identity was checked: when the threshold starts to apply. */
    identity_due_at: number | null;
  };
  /** Kept so that an erasure finds what the log and the mail hold under them. */
  former_emails: { member_id: string; email: string };
  /** One sign-in, and so one family of refresh tokens. `generation` numbers the newest. */
  sessions: {
    id: string;
    member_id: string;
    generation: number;
    /** For a sign-in older than the token secret: the last generation that the lasting secret signed. */
    inherited_generation: number | null;
    /** A digest of what tells this device from others. */
    device: string;
    device_name: string | null;
    /** The network address and the instant of the last refresh. */
    address: string;
    last_used_at: number;
    created_at: number;
    expires_at: number;
  };
  codes: {
    member_id: string;
    purpose: string;
    binding: string;
    /** Empty if no code was sent. */
    hash: string;
    takes_authenticator: 0 | 1;
    tries: number;
    sent_at: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends AccountTables {}
}
