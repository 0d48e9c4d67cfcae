import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { CommandAnswer, CommandRequest, WireFile } from '#shared/office/api.ts';
import { hasDryRun, type Command } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import { fill } from '#shared/text.ts';
import { hasOtherApprover } from '../approvals/approvers.ts';
import { propose, termsOf, type Proposing } from '../approvals/proposals.ts';
import { fromWire, savedName } from '../commands/input.ts';
import { runCommand } from '../commands/run.ts';
import type { Staff } from '../staff/staff.ts';

/** Rolls back a command that a second person must approve. */
class NeedsApproval extends Error {
  readonly proposing: Proposing;

  constructor(proposing: Proposing) {
    super('The command needs an approval');
    this.proposing = proposing;
  }
}

function refuseWhatIsNotOffered(command: Command, { input, dry_run }: CommandRequest): void {
  if (dry_run && !hasDryRun(command))
    throw new OperatorError({ en: 'This command has no dry run.', fr: 'Cette commande n’a pas d’aperçu.' });
  for (const field of Object.keys(input)) {
    if (Object.hasOwn(command.fields, field) && !command.fields[field]?.commandLineOnly) continue;
    const text = {
      en: 'The back office has no field “{field}” here.',
      fr: 'L’administration n’a pas de champ « {field} » ici.',
    };
    throw new OperatorError(fill(text, { field: field.slice(0, 40) }));
  }
}

/** Runs a command for somebody whose role allows it, or proposes it if it is under four eyes. */
export async function runAsStaff(
  context: Context,
  staff: Staff,
  name: CommandName,
  request: CommandRequest,
  origin?: string,
): Promise<CommandAnswer> {
  const command: Command = commands[name];
  const { input, dry_run: dryRun } = request;
  refuseWhatIsNotOffered(command, request);
  // Asked before the command runs, since it may itself remove or demote that approver.
  const watched = 'terms' in command && (await hasOtherApprover(context, staff.id));
  const termsToApprove = (result: object, isLarge: boolean): string | undefined =>
    watched ? termsOf(context, name, result, isLarge) : undefined;

  const saved: { file?: WireFile } = {};
  try {
    const { result, exceeds } = await runCommand(context, name, fromWire(input), {
      name: staff.name,
      staffId: staff.id,
      staffEmail: staff.email,
      origin,
      dryRun,
      yes: true,
      save(content, fileName = savedName(command.fields, input)) {
        saved.file = { name: fileName, base64: Buffer.from(content).toString('base64') };
        return Promise.resolve();
      },
      beforeKeeping(_tx, decided, isLarge) {
        const terms = termsToApprove(decided, isLarge);
        if (!terms || !command.changes) return Promise.resolve();
        throw new NeedsApproval({ name, input, terms, result: command.unsaved?.(decided) ?? decided });
      },
    });
    if (!dryRun) return { status: 'done', result, exceeds, ...saved };
    return {
      status: 'dry run',
      result,
      exceeds,
      ...(termsToApprove(result, exceeds !== null) && { needs_approval: true }),
    };
  } catch (error) {
    if (!(error instanceof NeedsApproval)) throw error;
    const proposal = await propose(context, staff, error.proposing);
    return { status: 'proposed', proposal, result: error.proposing.result, exceeds: null };
  }
}
