import type { Generated } from 'kysely';

export interface MessagingTables {
  outbox: {
    id: Generated<number>;
    channel: 'email' | 'sms';
    /** An e-mail address or an E.164 number. */
    recipient: string;
    subject: string | null;
    /** Emptied once sent or given up, since it may hold a code or a link. */
    body: string;
    created_at: number;
    /** It is not worth delivering after this. */
    expires_at: number;
    /** A practice market's messages stay in its `INBOX`, and never leave. */
    state: 'PENDING' | 'SENT' | 'FAILED' | 'INBOX';
    attempts: number;
    next_attempt_at: number;
    last_error: string | null;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends MessagingTables {}
}
