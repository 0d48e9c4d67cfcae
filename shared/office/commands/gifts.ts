import type { z } from 'zod';
import type { wireMoney } from '../../contract/wire.ts';
import { giftStateLabels, type GiftState } from '../../gifts.ts';
import type { Text } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

/** Its message is between the two members, and staff are not shown it. */
export interface ListedGift {
  readonly reference: string;
  readonly t: string;
  readonly symbol: string;
  readonly title: Text;
  readonly parts: number;
  readonly from: string;
  readonly to: string;
  readonly mark_value: z.input<typeof wireMoney>;
  readonly declared_value: z.input<typeof wireMoney> | null;
  readonly state: GiftState;
  readonly closed_at: string | null;
}

export const giftCommands = {
  'gifts list': reading<{ gifts: ListedGift[]; total: number }>()({
    title: { en: 'Gifts', fr: 'Dons' },
    summary: {
      en: 'List gifts of parts: those that wait, then the newest.',
      fr: 'Les dons de parts\u00a0: ceux qui sont en attente, puis les plus récents.',
    },
    roles: openTo.allStaff,
    fields: {
      email: field.optional(field.member({ positional: true, label: { en: 'Member', fr: 'Membre' } })),
      state: field.optional(
        field.choice(
          { label: { en: 'State', fr: 'État' } },
          {
            pending: giftStateLabels.PENDING,
            accepted: giftStateLabels.ACCEPTED,
            declined: giftStateLabels.DECLINED,
            cancelled: giftStateLabels.CANCELLED,
            expired: giftStateLabels.EXPIRED,
          },
        ),
      ),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'gifts cancel': changing<{ reference: string; parts: number }>()({
    title: { en: 'Cancel a gift', fr: 'Annuler un don' },
    summary: {
      en: 'Cancel a gift that has not been accepted. The giver keeps the parts, and both sides are told.',
      fr: 'Annuler un don qui n’a pas été accepté. Le donateur garde les parts, et les deux parties sont prévenues.',
    },
    roles: openTo.support,
    fields: {
      reference: field.text({ positional: true, label: { en: 'Reference', fr: 'Référence' } }),
    },
    says: ({ reference, parts }, _done, language) =>
      language === 'fr'
        ? `Don ${reference} annulé. Parts rendues disponibles\u00a0: ${parts}.`
        : `Cancelled gift ${reference}. Parts freed: ${parts}.`,
  }),
};
