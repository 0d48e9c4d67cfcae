import type { Text } from '../../text.ts';
import { reading } from '../command.ts';
import { openTo } from '../roles.ts';

export interface Waiting {
  readonly label: Text;
  readonly count: number;
  /** The back office's screen where it is dealt with. */
  readonly page: string;
}

export const waitingCommands = {
  waiting: reading<{ waiting: Waiting[] }>()({
    title: { en: 'What is waiting', fr: 'À traiter' },
    summary: { en: 'Count what needs a person.', fr: 'Compter ce qui attend une intervention.' },
    roles: openTo.allStaff,
    fields: {},
  }),
};
