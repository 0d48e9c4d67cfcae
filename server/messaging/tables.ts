import type { Generated } from 'kysely';

export interface MessagingTables {
  outbox: {
    id: Generated<number>;
    channel: 'email' | 'sms';
    /** An e-mail address or an E.164 number. */
    recipient: string;
    subject: string | null;
    body: string;
    created_at: number;
  };
}
