import { z } from 'zod';
import { costMethods } from '../books/lots.ts';
import type { Profile } from '../contract/accounts.ts';
import { isTimeZone } from '../contract/books.ts';
import type { MarketplaceInfo } from '../contract/marketplace.ts';
import type { PracticeProgress } from '../contract/practice-process.ts';
import type { RouteName } from '../contract/routes.ts';
import type { Failure } from '../failures/failure.ts';
import { currencies, type Money } from '../money/money.ts';
import { MAX_SAVED_SCREENS, savedScreen } from '../screener/screen.ts';
import { taxChoices } from '../statement/choices.ts';
import { languages, type Text } from '../text.ts';
import { chartChoices } from './chart.ts';
import type { LocalCopy } from './copies.ts';
import type { ExportProgress } from './exports.ts';
import { MAX_WATCHED } from './limits.ts';
import { idleTimes, type SecretKind } from './lock.ts';
import type { UpdateState } from './updates.ts';
import { extraWindow, MAX_EXTRA_WINDOWS } from './windows.ts';

const paintingId = z.string().max(64);
/** A `Snapshot` of the books, and when it was taken. */
const visit = z.object({ at: z.int(), seq: z.int(), cents: z.int(), bought: z.int(), sold: z.int() });
export type Visit = z.output<typeof visit>;
export const savedDesk = z.object({
  /** Absent until the member changes the one that their holdings suggest. */
  watchlist: z.array(paintingId).max(MAX_WATCHED).optional(),
  painting: paintingId.optional(),
  /** What Today showed last, and what it showed last in the visit before that one. */
  visits: z.object({ latest: visit, previous: visit.optional() }).optional(),
  screens: z.array(savedScreen).max(MAX_SAVED_SCREENS).optional(),
  windows: z.array(extraWindow).max(MAX_EXTRA_WINDOWS).optional(),
});
export type SavedDesk = z.output<typeof savedDesk>;

export const preferences = z.object({
  language: z.enum(languages),
  /** For public pages. Account pages show the account currency. */
  currency: z.enum(currencies),
  /** The computer's country, as `FR`. Forms start from it. */
  region: z.string().max(3),
  /** What the sign-in form starts with; empty unless the member asked to be remembered. */
  rememberedEmail: z.string().max(100),
  /** Whether alerts also show as the system's notifications. */
  notifications: z.boolean(),
  chart: chartChoices,
  /** The first-launch notice about cookies and local data. */
  noticeAccepted: z.boolean(),
  tickerPaused: z.boolean().optional(),
  theme: z.enum(['dark', 'light', 'system']),
  /** What a signed-in member sees at launch, and at `/`. */
  startPage: z.enum(['today', 'workspace', 'portfolio']),
  /** The zone of every date shown or exported, as `Europe/Paris`; null follows the system. */
  timeZone: z.string().max(64).refine(isTimeZone).nullable(),
  /** Which parts a sale is taken to have sold. */
  costMethod: z.enum(costMethods),
  /** The currency that Returns reports in; until one is chosen, the account's. */
  returnsCurrency: z.enum(currencies).optional(),
  /** The yearly statement's holding period and amount to flag. */
  taxChoices: taxChoices.optional(),
  /** Masks the member's own amounts and holdings. */
  privacy: z.boolean(),
  /** How long the terminal may go unused before it locks. */
  lockAfterMinutes: z.literal(idleTimes).optional(),
  /** The signed-in member's workspace and saved screens, under `MARKETPLACE/MEMBER`. */
  desks: z.record(z.string().max(160), savedDesk),
  /** For each split of the workspace that was moved, its panes' shares in percent. */
  paneSizes: z.record(z.string().max(40), z.record(z.string().max(40), z.number().min(0).max(100))),
  /** The portfolio's columns, once the member has chosen any. */
  holdingColumns: z.array(z.string().max(40)).max(40).optional(),
  holdingOrder: z.object({ sort: z.string().max(40), order: z.enum(['asc', 'desc']) }).optional(),
  /** The rows per page last chosen for each table. */
  pageSizes: z.record(z.string().max(40), z.int().min(1).max(200)),
});
export type Preferences = z.output<typeof preferences>;

/** Something that happened while the member was not looking. It stays until it is dismissed. */
export type Notice = { readonly id: string } & (
  | { readonly kind: 'message'; readonly intent: 'warning' | 'danger'; readonly text: Text }
  /** What became of a command whose answer was lost in an earlier run. */
  | { readonly kind: 'operation'; readonly route: RouteName; readonly outcome: 'done' | 'void' }
  /** A purchase that is still reserved, and on no screen. It goes once the purchase is resumed or has ended. */
  | { readonly kind: 'unfinished'; readonly reference: string; readonly held: Money | null }
);

/** How far a first or a long sync has come. */
export interface SyncProgress {
  readonly step: 'prices' | 'rows';
  readonly done: number;
  readonly total: number;
}

/** All that the main process tells the window about itself. It holds no token. */
export interface TerminalState {
  readonly version: string;
  readonly preferences: Preferences;
  /** `connecting` lasts until the first answer or failure; `failed` means that retrying cannot help. */
  readonly connection:
    | { readonly status: 'connecting'; readonly progress: PracticeProgress | null }
    | { readonly status: 'online' | 'offline' | 'copy' }
    | { readonly status: 'failed'; readonly reason: Text };
  /** As last seen, so it is known offline. Null until it has answered once. */
  readonly marketplace: MarketplaceInfo | null;
  /** The marketplace's origin, or null for the terminal's own practice market. */
  readonly origin: string | null;
  /** Add it to this machine's clock to get the marketplace's. */
  readonly clockOffsetMs: number;
  /** As last seen. Null when nobody is signed in. */
  readonly member: Profile | null;
  /** While a local copy is open, the member, marketplace, origin and sync are its own, and the connection is `copy`. */
  readonly copy: LocalCopy | null;
  /**
   * While it is set, this state shows no member and the gate answers only the lock. With `signingIn`, the marketplace
   * has accepted a member whose books here wait for their secret; with `choosing`, one who must first choose a
   * passphrase, having no password and no keychain.
   */
  readonly lock: 'locked' | 'signingIn' | 'choosing' | null;
  /** What opens the member's books and the lock. Null until they have typed a password or chosen a passphrase. */
  readonly secret: SecretKind | null;
  /** Rises when a member leaves or a copy closes. The window then forgets all that it holds. */
  readonly lifetime: number;
  /** False when there is no keychain, so the sign-in ends with the program. */
  readonly remembered: boolean;
  /** `opening` lasts until the stream of events first answers or fails. */
  readonly live: 'opening' | 'fresh' | 'stale';
  readonly sync: {
    readonly running: boolean;
    readonly lastAt: number | null;
    readonly progress?: SyncProgress | undefined;
    /** Why the books are no newer than `lastAt`. It stands until a sync succeeds. */
    readonly failure?: Failure | undefined;
  };
  /** Rises each time that `alerts.list` has a new answer. */
  readonly alertsRevision: number;
  /** The same for `register.view`. */
  readonly registerRevision: number;
  /** Null unless a file is being written. */
  readonly export: ExportProgress | null;
  readonly update: UpdateState;
  readonly notices: readonly Notice[];
}
