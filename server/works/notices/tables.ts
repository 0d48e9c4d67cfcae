import type { Generated } from 'kysely';

export interface NoticeTables {
  notices: {
    id: Generated<number>;
    /** Also the reference of the task that sends the notice. */
    reference: string;
    /** Null for a notice to everybody. */
    painting_id: string | null;
    subject_en: string;
    subject_fr: string;
    text_en: string;
    text_fr: string;
    /** How many members it was addressed to. */
    recipients: number;
    published_at: number;
    /** From then on only staff see it. */
    withdrawn_at: number | null;
  };
  /** Written with the member's mail. */
  notice_recipients: { member_id: string; notice: string };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends NoticeTables {}
}
