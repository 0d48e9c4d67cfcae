import type { Language, Text } from '../text.ts';
import type { Amount } from './command.ts';

export const memberStates = {
  active: { en: 'Active', fr: 'Actif' },
  frozen: { en: 'Frozen', fr: 'Gelé' },
  disabled: { en: 'Disabled', fr: 'Désactivé' },
  erased: { en: 'Erased', fr: 'Effacé' },
};
export type MemberState = keyof typeof memberStates;

export interface ListedMember {
  readonly id: string;
  readonly email: string;
  readonly name: string;
  readonly phone: string | null;
  readonly t: string;
  /** The last of `memberStates` that applies. */
  readonly state: MemberState;
  readonly disabled: boolean;
  readonly disabled_at: string | null;
  readonly wallet: Amount;
  /** Release 0.1.0 let a wallet grow beyond what a number holds exactly. Such a one is written here in full. */
  readonly oversized_wallet?: string;
  readonly owed: Amount;
  readonly transfer_reference: string | null;
}

interface OfPainting {
  readonly symbol: string;
  readonly title: Text;
}

export interface MemberHolding extends OfPainting {
  /** Listed parts included. */
  readonly parts: number;
  readonly value: Amount;
}

export interface MemberFile extends ListedMember {
  readonly frozen_reason: string | null;
  readonly country: string | null;
  readonly birth_date: string | null;
  readonly language: Language;
  readonly email_verified: boolean;
  readonly phone_verified: boolean;
  readonly has_authenticator: boolean;
  readonly last_sign_in: string | null;
  readonly bank: { readonly account_owner: string; readonly iban: string } | null;
  readonly paypal_email: string | null;
  readonly disable_request: { readonly reason: string; readonly t: string } | null;
  readonly held: Amount;
  readonly holdings: readonly MemberHolding[];
}

export interface MemberOrder extends OfPainting {
  readonly reference_id: string;
  readonly side: 'ASK' | 'BID';
  readonly state: 'OPEN' | 'FILLED' | 'CANCELLED' | 'EXPIRED';
  readonly t: string;
  readonly price: Amount;
  readonly parts: number;
  readonly filled_parts: number;
}

export interface MemberRow {
  readonly seq: number;
  readonly t: string;
  readonly label: Text;
  readonly status: 'COMPLETED' | 'PENDING' | 'APPROVED' | 'REJECTED';
  readonly reference_id: string;
  readonly painting: OfPainting | null;
  readonly parts_change: number;
  /** Negative for what the member paid or asked to withdraw. A rejection gives that back. */
  readonly amount: Amount;
  readonly note: string | null;
}

export interface MemberNote {
  readonly id: number;
  readonly t: string;
  readonly author: string;
  readonly text: string;
}

export interface Named {
  readonly member_id: string;
  readonly email: string;
}

export interface Restricted extends Named {
  /** Open orders and reservations. */
  readonly cancelled: number;
}

export interface Disabled extends Restricted {
  /** What stays in the account, out of its member's reach. */
  readonly stranded: {
    /** What orders and reservations held included, but not pending withdrawals. */
    readonly money: Amount;
    readonly holdings: readonly MemberHolding[];
    readonly has_bank_record: boolean;
  };
}
