import { z } from 'zod';
import type { Routes } from './route.ts';
import { wholeNumber } from './wire.ts';

export const MAX_EXTRACTS_ASKED = 50;

/** The log itself is plain files under this path: `checkpoint`, and `tile/…`. */
export const REGISTER_PATH = '/register';

const paintingId = z.string().regex(/^[\w-]{1,64}$/);
const note = z.string().describe('A signed note');
const provedEntry = z.object({ entry: z.string(), proof: z.string().describe('A tlog-proof') });

export const registerRoutes = {
  'register.head': {
    method: 'GET',
    path: '/register/head',
    summary: 'The latest checkpoint, and its size signed together with a root that the caller has seen',
    access: 'public',
    input: z.object({ seen: z.string().regex(/^[\da-f]{64}$/) }),
    data: z.object({ checkpoint: note, head: note }),
  },
  'register.statement': {
    method: 'GET',
    path: '/member/register/statement',
    summary:
      'A signed statement of the member’s parts and cash: now, after one of their rows, or at a year’s end',
    access: 'verified',
    input: z.object({ rows: wholeNumber.optional(), year: wholeNumber.min(1970).max(9999).optional() }),
    data: z.object({ statement: note }),
  },
  'register.extracts': {
    method: 'POST',
    path: '/member/register/extracts',
    summary: 'For each painting, the member’s line in its latest seal and its records, with their proofs',
    access: 'verified',
    input: z.object({ painting_ids: z.array(paintingId).max(MAX_EXTRACTS_ASKED) }),
    data: z.object({
      checkpoint: note.describe('The one that every proof here leads to'),
      restore: provedEntry.nullable().describe('The log’s first entry, if a restore began it'),
      paintings: z.array(
        z.object({
          painting_id: z.string(),
          extract: note,
          seal: provedEntry.nullable(),
          records: z.array(provedEntry),
        }),
      ),
    }),
  },
  'register.list': {
    method: 'GET',
    path: '/member/register/list',
    summary:
      'The list of a seal, for those who have a line in it; the latest, also for the painting’s holders',
    access: 'verified',
    input: z.object({ painting_id: paintingId, seal: wholeNumber }),
    data: z.object({
      list: z.string(),
      extract: note.describe('What opens the member’s line in this seal. It names no record'),
      seal: provedEntry,
    }),
  },
} as const satisfies Routes;
