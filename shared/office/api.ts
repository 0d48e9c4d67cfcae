import type { Text } from '../text.ts';
import type { Outcome } from './command.ts';
import type { CommandName } from './commands.ts';
import type { Role } from './roles.ts';

/** The back office's page. */
export const OFFICE_PATH = '/office';

/** Its calls are JSON, from that page only, and carry the session in a cookie that scripts cannot read. */
export const OFFICE_API = '/office/api';

/** The page that accepts an invitation. Its token follows a `#`, so that it reaches no log. */
export const INVITATION_PATH = '/office/invitation';

export const MIN_STAFF_PASSWORD = 12;

export interface SignedInStaff {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly role: Role;
}

export interface OfficeSession {
  /** The marketplace's name. */
  readonly marketplace: string;
  readonly staff: SignedInStaff | null;
  /** Those whom `POST /practice/sign-in` accepts. Null outside the practice market. */
  readonly sample_staff: readonly SignedInStaff[] | null;
}

export interface Invitation {
  readonly name: string;
  readonly email: string;
  readonly role: Role;
  /** For an authenticator app: the secret to type, and the `otpauth:` address to show as a QR code. */
  readonly secret: string;
  readonly uri: string;
}

/** Every call but the commands, by method and by path under `OFFICE_API`. */
export interface OfficeCalls {
  'GET /session': { body: undefined; answer: OfficeSession };
  'POST /sign-in': { body: { email: string; password: string; code: string }; answer: OfficeSession };
  'POST /sign-out': { body: Record<string, never>; answer: OfficeSession };
  'POST /invitation/open': { body: { token: string }; answer: Invitation };
  /** Signs in. */
  'POST /invitation/accept': {
    body: { token: string; password: string; code: string };
    answer: OfficeSession;
  };
  'POST /practice/sign-in': { body: { id: string }; answer: OfficeSession };
}

export interface WireFile {
  readonly name: string;
  readonly base64: string;
}

export type WireInput = Readonly<
  Record<string, string | boolean | readonly string[] | WireFile | readonly WireFile[] | undefined>
>;

export interface CommandRequest {
  /** Each field as it was typed. Leave out those that are empty. */
  readonly input: WireInput;
  readonly dry_run?: boolean;
  /** Drawn once for each confirmation. The same request under the same key is carried out once. */
  readonly key?: string;
  /** The page asked by itself, as when it refreshes a count. That does not keep the session alive. */
  readonly background?: boolean;
}

/** The back office confirms every command itself, so it never meets `unconfirmed`. */
export interface CommandAnswer<Result extends object = object> extends Omit<Outcome<Result>, 'status'> {
  /** Unless it is `done`, the result is what would be done. `proposed`: it waits for a colleague's approval. */
  readonly status: 'done' | 'dry run' | 'proposed';
  /** In a dry run: confirming it will propose it to a colleague. */
  readonly needs_approval?: true;
  /** If it was proposed: its reference among the approvals. */
  readonly proposal?: string;
  readonly file?: WireFile;
}

/** With status 401 the session has ended, with 403 the role may not, and with 429 there were too many tries. */
export interface OfficeRefusal {
  readonly error: Text;
  /** The field of the form that is at fault. */
  readonly field?: string;
}

/** `deposits credit` is at `/office/api/commands/deposits/credit`. */
export function commandPath(name: CommandName): string {
  return `${OFFICE_API}/commands/${name.replaceAll(' ', '/')}`;
}
