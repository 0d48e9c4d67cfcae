import { vi } from 'vitest';
import { program } from '#server/program.ts';

/** Every command that does something, rather than only group others. */
export function leafCommands(command = program) {
  const acts = command.commands.length === 0 || command.options.length > 0;
  return [...(acts ? [command] : []), ...command.commands.flatMap(leafCommands)];
}

for (const command of leafCommands()) command.exitOverride().configureOutput({ writeErr() {} });

/**
 * The real command line on a market's database, run in this process and on the system's clock, one command at a time.
 * `text` gives what it prints and `json` its `--json` result; a failure is thrown.
 */
export function officeOf({ database }, env = {}) {
  async function text(...args) {
    let printed = '';
    const variables = { ECB_RATES_URL: 'off', CIMAISE_OPERATOR: '', ...database.env, ...env };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, String(value));
    const write = vi.spyOn(process.stdout, 'write').mockImplementation((chunk) => {
      printed += String(chunk);
      return true;
    });
    try {
      await program.parseAsync([...args, ...database.args], { from: 'user' });
      return printed;
    } finally {
      write.mockRestore();
      vi.unstubAllEnvs();
    }
  }
  const json = async (...args) => JSON.parse(await text(...args, '--json'));
  return { text, json, log: async () => (await json('log')).changes };
}

/** The text of the newest mail queued for a member. */
export async function lastMail({ context }, { email }) {
  const mail = context.db.selectFrom('outbox').select('body').where('recipient', '=', email);
  return (await mail.orderBy('id', 'desc').executeTakeFirstOrThrow()).body;
}
