import { OFFICE_API, type OfficeCalls, type OfficeRefusal } from '#shared/office/api.ts';
import { texts } from './texts.ts';

/** A call that the server refused or, with status 0, never answered. */
export class Refused extends Error {
  readonly status: number;
  readonly refusal: OfficeRefusal;

  constructor(status: number, refusal: OfficeRefusal) {
    super(refusal.error.en);
    this.status = status;
    this.refusal = refusal;
  }
}

/** What to tell a colleague about anything that was thrown. A bug's own words never show. */
export function refusalOf(error: unknown): OfficeRefusal {
  return error instanceof Refused ? error.refusal : { error: texts.unexpected };
}

/** Posts `body`, or gets if there is none. */
export async function send<Answer>(path: string, body: object | undefined): Promise<Answer> {
  const request = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, request).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (!response || !answer) throw new Refused(0, { error: texts.unreachable });
  if (!response.ok) throw new Refused(response.status, answer as OfficeRefusal);
  return answer as Answer;
}

export function call<Name extends keyof OfficeCalls>(
  name: Name,
  body: OfficeCalls[Name]['body'],
): Promise<OfficeCalls[Name]['answer']> {
  return send(`${OFFICE_API}${name.slice(name.indexOf('/'))}`, body);
}
