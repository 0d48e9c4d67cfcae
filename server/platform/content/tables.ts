import type { Generated, Selectable } from 'kysely';
import type { Language } from '#shared/text.ts';

export interface ContentTables {
  /** The operator's folder, a row for each of its files: a text has a `body`, a picture or a PDF has a `file`. */
  content: { name: string; body: string | null; file: string | null };
  contact_messages: {
    id: Generated<number>;
    first_name: string;
    last_name: string;
    email: string;
    phone: string;
    object: string;
    message: string;
    language: Language;
    /** Also when both consents were given. */
    created_at: number;
    handled_at: number | null;
  };
}

export type MessageRecord = Selectable<ContentTables['contact_messages']>;

declare module '#server/platform/database/tables.ts' {
  interface Tables extends ContentTables {}
}
