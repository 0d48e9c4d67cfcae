import { z } from 'zod';
import * as field from '../rules/fields.ts';
import type { Routes } from './route.ts';
import { paging, wireInstant, wireText } from './wire.ts';

export const NOTICES_A_PAGE = 100;

const notice = z.object({
  id: z.string(),
  t: wireInstant,
  /** Null for a notice to everybody. */
  painting: z.object({ id: z.string(), title: wireText }).nullable(),
  subject: wireText,
  /** Plain text. */
  text: wireText,
});
export type Notice = z.output<typeof notice>;

/** `sent` is false for one that dates from before the member joined, or held the work. */
const memberNotice = notice.extend({ sent: z.boolean() });
export type MemberNotice = z.output<typeof memberNotice>;

export const paintingNotices = z.object({ notices: z.array(notice), total: z.int() });

export const noticeRoutes = {
  'notices.ofPainting': {
    method: 'GET',
    path: '/paintings/notices',
    summary: 'The operator’s notices about a painting, newest first',
    access: 'public',
    window: 'read',
    input: z.object({ painting_id: field.id, ...paging(NOTICES_A_PAGE) }),
    data: paintingNotices,
  },
  'notices.mine': {
    method: 'GET',
    path: '/member/notices',
    summary: 'The notices to everybody, about the member’s works, or once sent to them, newest first',
    access: 'verified',
    window: 'read',
    input: z.object(paging(NOTICES_A_PAGE)),
    data: z.object({ notices: z.array(memberNotice), total: z.int() }),
  },
} as const satisfies Routes;
