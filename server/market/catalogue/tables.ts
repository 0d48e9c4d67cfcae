import type { Generated } from 'kysely';
import type { DocumentKind } from '#shared/contract/catalogue.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Life, Market } from '#shared/parts.ts';
import type { Language } from '#shared/text.ts';

/** The rules of a vote, as they are stored. */
export interface RuleColumns {
  vote_days: number;
  quorum_numerator: number;
  quorum_denominator: number;
  majority_numerator: number;
  majority_denominator: number;
}

/** Who made a valuation, how, and their report. A text that is not known is empty. */
export interface Appraisal {
  appraiser: string;
  method_en: string;
  method_fr: string;
  document: string | null;
}

export interface CatalogueTables {
  artists: {
    id: string;
    name: string;
    birth_year: number | null;
    death_year: number | null;
    biography_en: string;
    biography_fr: string;
    picture: string | null;
  };
  artist_years: {
    artist_id: string;
    year: number;
    currency: Currency;
    /** In hundredths. */
    rating_index: number | null;
    price_per_cm2: number | null;
    record_price: number | null;
    turnover: number | null;
    lots_sold: number | null;
    lots_unsold: number | null;
  };
  paintings: {
    id: string;
    /** Its place in the catalogue, which gives its symbol. */
    number: number;
    /** What a second import knows it by. */
    import_key: string | null;
    /** The operator's own id for it, as the imported file spells it. */
    import_id: string | null;
    artist_id: string;
    title_en: string;
    title_fr: string;
    description_en: string;
    description_fr: string;
    medium_en: string;
    medium_fr: string;
    year: number | null;
    width_um: number;
    height_um: number;
    cover: string | null;
    thumbnail: string | null;
    total_parts: number;
    /** The listing currency. */
    currency: Currency;
    /** A part's price in the primary sale. */
    issue_price: number;
    /** 0 until the operator gives a price. Its prices are then placeholders, and it can only be announced. */
    priced: Generated<0 | 1>;
    /** What a part is valued at: see `marks.ts`. */
    mark: number;
    /** Stands in for the trades that the mark lacks. */
    base_price: number;
    /** The operator has set the base price on resale, so valuations no longer do. */
    marked_by_hand: Generated<0 | 1>;
    /** The `seq` of the oldest trade that can still count in the mark. */
    mark_from: Generated<number>;
    /** The mark as `opening_day` began. On any later day it has not moved yet. */
    opening_mark: Generated<number>;
    opening_day: Generated<number>;
    last_price: number | null;
    /** Set while trading in this painting alone is halted. */
    halt_reason: string | null;
    /** The offer that is being voted on, or waits to be settled. Trading cannot resume while there is one. */
    offer: string | null;
    trade_count: Generated<number>;
    /** An alert is waiting on it. Without one, its trades do not look for any. */
    has_alerts: Generated<0 | 1>;
    market: Market;
    /** The instant at which its primary sale ends, and the parts that it must have sold by then. */
    sale_deadline: number | null;
    sale_minimum: number | null;
    /** Its sale's money is the buyers': the minimum is not reached yet, or the sale was cancelled. */
    proceeds_held: Generated<0 | 1>;
    /** Why the operator abandoned its sale. */
    refund_reason: string | null;
    life: Generated<Life>;
    life_ended_at: number | null;
    created_at: number;
  };
  /** A painting that is on sale and has no row was sold without any. */
  exit_terms: RuleColumns & {
    painting_id: string;
    contract: string | null;
    at: number;
    /** Raise it with each change: the register logs each revision once. */
    revision: Generated<number>;
  };
  painting_files: {
    painting_id: string;
    role: 'image' | `${DocumentKind}_${Language}`;
    position: number;
    path: string;
  };
  /** The mark at the end of each day that had a trade, or on which it moved. Days count from 1970, in UTC. */
  closing_marks: { painting_id: string; day: number; price: number };
  valuations: { painting_id: string; day: string; part_price: number } & {
    [Column in keyof Appraisal]: Generated<Appraisal[Column]>;
  };
  /** What a valuation said before it was corrected or removed. Append-only. */
  former_valuations: Appraisal & {
    id: Generated<number>;
    painting_id: string;
    day: string;
    part_price: number;
    total_parts: number;
    currency: Currency;
    corrected: 0 | 1;
    reason: string;
    at: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends CatalogueTables {}
}
