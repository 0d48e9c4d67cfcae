import { randomUUID } from 'node:crypto';
import { startSession } from '#server/office/staff/sessions.ts';
import { transact } from '#server/platform/context.ts';
import { newId } from '#server/platform/random.ts';
import { commandPath, OFFICE_API } from '#shared/office/api.ts';

/** A browser's side of the back office, which keeps its cookie. Each answer comes with its HTTP status as `http`. */
export function staffClient(url, token = '') {
  const jar = { token };
  async function request(path, body?, headers = {}) {
    const response = await fetch(`${url}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        connection: 'close',
        cookie: `cimaise_office=${jar.token}`,
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      ...(body && { body: JSON.stringify(body) }),
    });
    const cookie = response.headers.get('set-cookie');
    if (cookie) jar.token = /=(\w*)/.exec(cookie)?.[1] ?? '';
    const answer: any = await response.json(); // oxlint-disable-line no-explicit-any
    return { ...answer, http: response.status, ...(cookie && { cookie }) };
  }

  /** The whole answer or refusal. `more` is the rest of the request, such as `{ dry_run: true }`. */
  const send = (name, input = {}, more = {}) =>
    request(commandPath(name), { input, key: randomUUID(), ...more });

  /** The whole answer; a refusal is thrown. */
  async function answer(name, input = {}, more = {}) {
    const answered = await send(name, input, more);
    if (answered.http !== 200) throw new Error(answered.error.en);
    return answered;
  }

  return {
    jar,
    send,
    answer,
    call: (path, body?, headers?) => request(`${OFFICE_API}${path}`, body, headers),
    /** The result of a command that must be carried out at once. */
    async run(name, input = {}) {
      const { status, result } = await answer(name, input);
      if (status !== 'done') throw new Error(`"${name}" was ${status}`);
      return result;
    },
  };
}

let added = 0;

/** A signed-in colleague, made without the cost of an invitation. Two who can approve put four eyes in force. */
export async function addStaff({ url, context }, role = 'administrator', name = `Test ${role}`) {
  added += 1;
  const email = `${role}-${added}@staff.test`;
  const { staff, token } = await transact(context, async (tx) => {
    const row = { id: newId(tx.random), email, name, role: role as 'auditor', joined_at: tx.clock.now() };
    return startSession(
      tx,
      await tx.db.insertInto('staff').values(row).returningAll().executeTakeFirstOrThrow(),
    );
  });
  return { ...staffClient(url, token), id: staff.id, name, email };
}

/** A file as the back office sends it to a command. */
export const upload = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });
