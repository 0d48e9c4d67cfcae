import { z } from 'zod';
import type { Text } from '../text.ts';

/** A multipart body with one file, whose bytes are the input's only field. */
export interface Upload {
  readonly field: string;
  readonly megabytes: number;
}

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH';
  /** `:name` marks a field of `params`. */
  readonly path: string;
  readonly summary: string;
  /** `member` needs an access token; `verified` also needs a verified e-mail address. */
  readonly access: 'public' | 'member' | 'verified';
  readonly params?: z.ZodObject;
  /** The query of a GET, otherwise the JSON body. */
  readonly input: z.ZodType<object, object>;
  /** Takes the place of the JSON body. */
  readonly upload?: Upload;
  /** The `data` of a success. Codecs turn its wire form into `Money`, rates and instants. */
  readonly data: z.ZodType;
  /** Fields of `data` that a success repeats beside it. */
  readonly beside?: readonly string[];
  readonly message?: Text;
  /** It moves money or parts, and so takes an `Idempotency-Key`. */
  readonly idempotent?: true;
  /** It only holds or releases, so the terminal reads the wallet after it, and not the whole books. */
  readonly addsNoRow?: true;
  /** It exists only on a server started with `--practice`. */
  readonly practice?: true;
  /**
   * How the window may call it; without this, only the main process does.
   * - `read`: its last answer is kept for offline use.
   * - `call`: sent once and never kept. An idempotent route is journalled and retried under its key.
   * - `signIn`: its answer holds tokens, which stay in the main process.
   */
  readonly window?: 'read' | 'call' | 'signIn';
}

export type Routes = Readonly<Record<string, Route>>;

type Params<R, Side extends 'input' | 'output'> = R extends { params: z.ZodObject }
  ? R['params']['_zod'][Side]
  : unknown;

/** What a caller passes: path parameters and input in one object. */
export type RouteInput<R extends Route> = z.input<R['input']> & Params<R, 'input'>;
/** The same, as a handler receives it. */
export type RouteRequest<R extends Route> = z.output<R['input']> & Params<R, 'output'>;
export type RouteData<R extends Route> = z.output<R['data']>;

export const nothing: z.ZodType<object, object> = z.object({});
