import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { MAX_FILE_BYTES, MEGABYTE } from '#server/platform/spreadsheets/input-file.ts';
import { Refusal, type Failure } from '#shared/failures/failure.ts';
import { commandPath, type CommandAnswer } from '#shared/office/api.ts';
import type { Command } from '#shared/office/command.ts';
import { commandNames, commands, type CommandName } from '#shared/office/commands.ts';
import * as rules from '#shared/rules/fields.ts';
import { keepAlive, staffOfSession } from '../staff/sessions.ts';
import type { Staff } from '../staff/staff.ts';
import { once } from './once.ts';
import { originOf, readBody, sessionToken } from './request.ts';
import { runAsStaff } from './run-as-staff.ts';

const SIGNED_OUT: Failure = {
  status: 401,
  code: 'signed_out',
  error: { en: 'Your session has ended. Sign in again.', fr: 'Votre session a pris fin. Reconnectez-vous.' },
};

const NOT_YOUR_ROLE: Failure = {
  status: 403,
  code: 'forbidden',
  error: { en: 'Your role does not allow this.', fr: 'Votre rôle ne le permet pas.' },
};

const file = z.object({ name: rules.text.min(1).max(255), base64: z.string() });

const commandRequest = z.object({
  input: z
    .record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string()), file, z.array(file)]))
    .default({}),
  dry_run: z.boolean().default(false),
  key: rules.requiredText.exactOptional(),
  background: z.boolean().default(false),
});

function serveCommand(app: FastifyInstance, context: Context, name: CommandName): void {
  const command: Command = commands[name];
  const takesFiles = Object.values(command.fields).some(
    ({ kind }) => kind === 'upload' || kind === 'uploads',
  );

  async function admit(request: FastifyRequest): Promise<Staff> {
    const staff = await staffOfSession(context, sessionToken(request));
    if (!staff) throw new Refusal(SIGNED_OUT);
    if (!command.roles.includes(staff.role)) throw new Refusal(NOT_YOUR_ROLE);
    return staff;
  }

  app.route({
    method: 'POST',
    url: commandPath(name),
    bodyLimit: MEGABYTE + (takesFiles ? Math.ceil((MAX_FILE_BYTES * 4) / 3) : 0),
    // Both before a stranger's body is read, and after: the role may have changed while it arrived.
    onRequest: [admit],
    async handler(request) {
      const [staff, body] = [await admit(request), readBody(commandRequest, request)];
      if (!body.background) await keepAlive(context, sessionToken(request));
      const run = (): Promise<CommandAnswer> =>
        runAsStaff(context, staff, name, body, originOf(context, request));
      if (!command.changes || body.dry_run || body.key === undefined) return run();
      return once(context, { staffId: staff.id, key: body.key, request: [name, body.input] }, run);
    },
  });
}

export function serveCommands(app: FastifyInstance, context: Context): void {
  for (const name of commandNames) serveCommand(app, context, name);
}
