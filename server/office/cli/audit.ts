import { audit } from '../audit.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';

export const auditCommand = readingCommand('audit')
  .description('recompute every balance from the ledger; exit 1 on any difference')
  .action(async (options: DataOptions) => {
    const report = await withMarketplace(options, 'refuse', audit);
    const lines = report.differences.map(
      ({ check, subject, recorded, expected }) =>
        `${check}: ${subject} is ${recorded}, but should be ${expected}`,
    );
    const verdict = `Audit ${report.ok ? 'passed' : 'FAILED'}: ${report.checks} checks over ${report.entries} ledger entries.`;
    printResult(options, report, [...lines, verdict].join('\n'));
    if (!report.ok) process.exitCode = 1;
  });
