import { z } from 'zod';
import { entryKinds } from '../dossier.ts';
import * as field from '../rules/fields.ts';
import { paintingDetail } from './catalogue.ts';
import { growing } from './growth.ts';
import { paintingNotices } from './notices.ts';
import { nothing, type Routes } from './route.ts';
import { wireCurrency, wireFile, wireInstant, wireMoney, wireText } from './wire.ts';

export const MAX_DOSSIERS_ASKED = 10;

/** `1952`, `1952-03` or `1952-03-14`. */
const date = z.string().regex(/^\d{4}(-\d\d){0,2}$/);

/** Why something that was published no longer stands. It stays in the dossier, as history. */
const retraction = z.object({
  at: wireInstant,
  /** Another took its place. Otherwise it was withdrawn. */
  corrected: z.boolean(),
  reason: z.string(),
});
export type Retraction = z.output<typeof retraction>;

export const dossierEntry = z.object({
  id: z.int(),
  kind: growing(z.enum(entryKinds)),
  date,
  /** For an insurance, the last day of cover. */
  until: date.nullable(),
  /** The owner, venue, publication, examiner, custodian, insurer or holder of the title. */
  who: z.string(),
  city: z.string(),
  details: wireText,
  /** The sum insured. */
  sum: wireMoney.nullable(),
  document: wireFile.nullable(),
  published_at: wireInstant,
  retraction: retraction.nullable(),
});
export type DossierEntry = z.output<typeof dossierEntry>;

/** In the listing currency. */
const valuation = z.object({
  date,
  value: wireMoney,
  part_price: wireMoney,
  appraiser: z.string(),
  method: wireText,
  document: wireFile.nullable(),
  retraction: retraction.nullable(),
});
export type DossierValuation = z.output<typeof valuation>;

const marks = z.object({
  /** The last day of cover, if no policy covers today. */
  insurance_lapsed_on: date.nullable(),
  /** The day of the latest valuation, if that is over a year ago. */
  old_valuation_on: date.nullable(),
});
export type DossierMarks = z.output<typeof marks>;

export const dossier = z.object({
  painting_id: z.string(),
  /** By date, oldest first, with those that were corrected or withdrawn. */
  entries: z.array(dossierEntry),
  /** Newest first, likewise. */
  valuations: z.array(valuation),
  marks,
  /** Newest first, in the listing currency. One that was reversed is left out. */
  dividends: z.array(z.object({ year: z.int(), paid_at: wireInstant, amount: wireMoney })),
  /** In parts, listed and reserved ones included. `largest` has five members at most. */
  ownership: z.object({ total: z.int(), issuer: z.int(), largest: z.array(z.int()), others: z.int() }),
  base_url: z.string(),
});
export type Dossier = z.output<typeof dossier>;

export const dossierRoutes = {
  'paintings.dossier': {
    method: 'GET',
    path: '/paintings/dossier',
    summary: 'A painting’s provenance, condition, custody, insurance, valuations, dividends and ownership',
    access: 'public',
    window: 'read',
    input: z.object({ painting_id: field.id }),
    data: dossier,
  },
  'dossiers.held': {
    method: 'GET',
    path: '/member/dossiers',
    summary:
      'The paintings that the member holds, each with a version that changes daily and with its dossier',
    access: 'verified',
    input: nothing,
    data: z.object({ versions: z.record(z.string(), z.string()) }),
  },
  'dossiers.some': {
    method: 'POST',
    path: '/member/dossiers',
    summary: 'The page, dossier and notices of each painting named, to keep offline. It changes nothing',
    access: 'verified',
    input: z.object({
      painting_ids: z.array(field.id).min(1).max(MAX_DOSSIERS_ASKED),
      currency: wireCurrency,
    }),
    data: z.object({
      works: z.array(z.object({ painting: paintingDetail, dossier, notices: paintingNotices })),
    }),
  },
} as const satisfies Routes;
