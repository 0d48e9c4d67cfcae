import type { Command } from 'commander';
import { Refusal } from '#shared/failures/failure.ts';
import { OperatorError } from './platform/operator-error.ts';
import { program } from './program.ts';

function printJsonFailure(error: string, details = {}): void {
  if (process.argv.includes('--json'))
    process.stdout.write(`${JSON.stringify({ ok: false, error, ...details })}\n`);
}

/** Commander reports a missing or invalid option by itself, and exits. */
function reportUsageErrors(command: Command): void {
  command.configureOutput({
    outputError(text, write) {
      printJsonFailure(text.replace(/^error: /, '').trim());
      write(text);
    },
  });
  command.commands.forEach(reportUsageErrors);
}

/** Errors of the system and of the databases carry a code, and their message says enough. Others are bugs. */
function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof OperatorError || error instanceof Refusal) return error.message;
  return 'code' in error ? error.message || String(error.code) : (error.stack ?? error.message);
}

// Whatever a command writes is for its owner alone.
process.umask(0o077);

try {
  reportUsageErrors(program);
  await program.parseAsync(process.argv.slice(2), { from: 'user' });
} catch (error) {
  printJsonFailure(explain(error), error instanceof OperatorError ? error.details : {});
  console.error(`error: ${explain(error)}`);
  process.exitCode = 1;
}
