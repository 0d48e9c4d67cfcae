import type { PasswordTables } from '../accounts/password-tables.ts';
import type { AccountTables } from '../accounts/tables.ts';
import type { BookTables } from '../books/tables.ts';
import type { CandleTables } from '../candles/tables.ts';
import type { CatalogueTables } from '../catalogue/tables.ts';
import type { CertificateTables } from '../certificates/tables.ts';
import type { ChangeTables } from '../changes/tables.ts';
import type { ContentTables } from '../content/tables.ts';
import type { DividendTables } from '../dividends/tables.ts';
import type { EventTables } from '../events/tables.ts';
import type { FileTables } from '../files/tables.ts';
import type { LedgerTables } from '../ledger/tables.ts';
import type { MessagingTables } from '../messaging/tables.ts';
import type { OperationTables } from '../operations/tables.ts';
import type { PaymentTables } from '../payments/tables.ts';
import type { PlatformTables } from '../platform/tables.ts';
import type { ProfileTables } from '../profile/tables.ts';
import type { RateTables } from '../rates/tables.ts';
import type { SocialTables } from '../social/tables.ts';
import type { TradingTables } from '../trading/tables.ts';
import type { WithdrawalTables } from '../withdrawals/tables.ts';

/** On both engines, amounts are cents, instants are UTC milliseconds, days are `YYYY-MM-DD` and flags are 0 or 1. */
export type Tables = PlatformTables &
  EventTables &
  FileTables &
  RateTables &
  MessagingTables &
  AccountTables &
  PasswordTables &
  OperationTables &
  SocialTables &
  CatalogueTables &
  CandleTables &
  ProfileTables &
  LedgerTables &
  PaymentTables &
  DividendTables &
  WithdrawalTables &
  BookTables &
  CertificateTables &
  ChangeTables &
  ContentTables &
  TradingTables;
