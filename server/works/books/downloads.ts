import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { jwtVerify, SignJWT } from 'jose';
import type { Member } from '#server/members/accounts/members.ts';
import { signToken, type Context } from '#server/platform/context.ts';
import type { HistoryTab } from '#shared/contract/books.ts';
import { spreadsheetCsv } from '#shared/exports/csv.ts';
import { exportFileName } from '#shared/exports/file-name.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import type { SheetLocale } from '#shared/exports/sheet.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { labelsOf, newestFirst, rowsOfTab } from './history.ts';

export const DOWNLOAD_LINK_MS = 5 * MINUTE_MS;
export const DOWNLOAD_BATCH = 500;

interface Download extends SheetLocale {
  readonly memberId: string;
  readonly tab: HistoryTab;
}

function linkKey(context: Context): Uint8Array {
  return Buffer.from(signToken(context, 'download key'), 'base64url');
}

/** The link is its own proof, since a browser that opens it sends no token. */
export async function downloadLink(
  context: Context,
  download: Download,
): Promise<{ download_url: string; expires_at: number }> {
  const expires_at = context.clock.now() + DOWNLOAD_LINK_MS;
  const ticket = await new SignJWT({ ...download })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(new Date(expires_at))
    .sign(linkKey(context));
  return { download_url: `downloads/${ticket}`, expires_at };
}

/** Each batch is a query of its own, so a slow reader holds no connection to the database. */
async function* csvOf(context: Context, member: Member, download: Download): AsyncGenerator<string> {
  const { head, linesOf } = spreadsheetCsv(historySheets[download.tab], download);
  const labels = await labelsOf(context, member);
  const everyRow = rowsOfTab(context, member, download.tab);
  yield head;
  for (let before = member.activity_count + 1; ;) {
    const rows = await newestFirst(
      everyRow.where('seq', '<', before),
      { limit: DOWNLOAD_BATCH, offset: 0 },
      member,
      labels,
    );
    const oldest = rows.at(-1);
    if (!oldest) return;
    yield linesOf(rows);
    before = oldest.seq;
  }
}

export function serveDownloads(app: FastifyInstance, context: Context): void {
  const schema = { summary: 'A history as CSV, behind a signed link', operationId: 'downloads.read' };
  app.get<{ Params: { ticket: string } }>('/downloads/:ticket', { schema }, async (request, reply) => {
    const now = context.clock.now();
    const { payload: download } = await jwtVerify<Download>(request.params.ticket, linkKey(context), {
      algorithms: ['HS256'],
      currentDate: new Date(now),
    }).catch(() => {
      throw new Refusal('download_expired');
    });
    const member = await context.db
      .selectFrom('members')
      .selectAll()
      .where('id', '=', download.memberId)
      .where('disabled_at', 'is', null)
      .executeTakeFirst();
    if (!member) throw new Refusal('download_expired');
    const fileName = exportFileName({ ...download, format: 'csv', list: download, now });
    return reply
      .type('text/csv; charset=utf-8')
      .header('cache-control', 'no-store')
      .header('content-disposition', `attachment; filename="${fileName}"`)
      .send(Readable.from(csvOf(context, member, download), { objectMode: false }));
  });
}
