import { importStatements } from '#server/money/bank/import.ts';
import { lockLine } from '#server/money/bank/lines.ts';
import { countLines, describeLines, listLines } from '#server/money/bank/listing.ts';
import { matchLine, unmatchLine } from '#server/money/bank/match.ts';
import { reconcile } from '#server/money/bank/reconciliation.ts';
import { suggestionsFor } from '#server/money/bank/suggestions.ts';
import { lockPayee } from '#server/money/deposits/bank-transfers.ts';
import { readSnapshot, type Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { waitCauses, type BankLine, type MatchKind, type Suggestion } from '#shared/office/bank-lines.ts';
import { shownAmount } from '#shared/office/command.ts';
import {
  describeImport,
  describeMatches,
  describeReconciliation,
  type bankCommands,
} from '#shared/office/commands/bank.ts';
import type { Text } from '#shared/text.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { figures, harmless, table } from './table.ts';

const MAX_LABEL_SHOWN = 60;

const payoutTarget = {
  en: 'Give the reference of the payout, or of its batch.',
  fr: 'Indiquez la référence du versement, ou de son lot.',
};

const missingTarget: Partial<Record<MatchKind, Text>> = {
  deposit: {
    en: 'Give the member’s e-mail address or transfer reference.',
    fr: 'Indiquez l’e-mail ou la référence de virement du membre.',
  },
  payout: payoutTarget,
  return: payoutTarget,
  recorded: {
    en: 'Give the reference of the deposit, funds or reversal.',
    fr: 'Indiquez la référence du dépôt, de l’apport ou de l’annulation.',
  },
};

const needlessTarget = {
  en: 'This kind of line takes neither a member nor a reference.',
  fr: 'Cette nature de ligne ne prend ni membre ni référence.',
};

async function readTarget(tx: Transaction, kind: MatchKind, typed = ''): Promise<string> {
  const missing = missingTarget[kind];
  if (Boolean(missing) !== Boolean(typed))
    throw new OperatorError(missing ?? needlessTarget, { field: 'target' });
  if (kind !== 'deposit') return typed.toUpperCase().replaceAll(/\s/g, '');
  return (await (typed.includes('@') ? memberNamed(tx, typed) : lockPayee(tx, typed))).id;
}

async function describeLine(tx: Transaction, id: number): Promise<BankLine> {
  const [line] = await describeLines(tx, [id]);
  if (!line) throw new Error(`Line ${id} is gone`);
  return line;
}

function linesTable(
  lines: readonly (BankLine & { suggestions?: readonly Suggestion[] })[],
  whenEmpty: string,
): string {
  return table(
    lines,
    {
      Line: figures(({ line }) => line),
      Day: ({ day }) => day,
      Amount: figures(({ amount }) => shownAmount(amount, 'en')),
      Name: ({ party_name }) => party_name,
      Label: ({ label }) => (label.length > MAX_LABEL_SHOWN ? `${label.slice(0, MAX_LABEL_SHOWN)}…` : label),
      State: (line) => (line.waits ? `Waits. ${waitCauses[line.waits].en}` : describeMatches(line, 'en')),
      Suggested: ({ suggestions }) =>
        suggestions?.map(({ kind, target }) => (target ? `${kind} ${target}` : kind)).join(', '),
    },
    whenEmpty,
  );
}

export const bankHandlers: Handlers<typeof bankCommands> = {
  'bank import': {
    async run(_context, { file, currency, dates }, { commit }) {
      const { readStatementFile } = await import('#server/money/bank/files/read.ts');
      const read = await readStatementFile(file, dates);
      return commit(async (tx) => {
        const { lineIds, known, pending, otherAccounts } = await importStatements(tx, read, currency);
        const lines = await describeLines(tx, lineIds);
        const credited = lines.filter(
          ({ matches: [first] }) => first?.kind === 'deposit' && first.booked,
        ).length;
        const waiting = lines.filter(({ waits }) => waits !== null).length;
        const counts = { credited, matched: lines.length - credited - waiting, waiting, known, pending };
        return { lines, ...counts, other_accounts: otherAccounts, ...(await reconcile(tx)) };
      });
    },
    print: (result, done) =>
      [linesTable(result.lines, ''), ...describeImport(result, done, 'en').map(harmless)]
        .filter(Boolean)
        .join('\n'),
  },

  'bank lines': {
    run: (context, filter) =>
      readSnapshot(context, async (snapshot) => {
        const found = await listLines(snapshot, filter);
        const suggestions = await suggestionsFor(snapshot, found);
        const described = await describeLines(
          snapshot,
          found.map(({ id }) => id),
        );
        const lines = described
          .map((line) => ({ ...line, suggestions: suggestions.get(line.line ?? 0) ?? [] }))
          .toSorted((one, other) => other.day.localeCompare(one.day) || (other.line ?? 0) - (one.line ?? 0));
        return { lines, total: await countLines(snapshot, filter), ...(await reconcile(snapshot)) };
      }),
    print: (result, _done, { unmatched }) =>
      [
        linesTable(result.lines, unmatched ? 'No line waits.' : 'There is no line.'),
        ...(result.total > result.lines.length
          ? [`${result.lines.length} of ${result.total} lines are shown.`]
          : []),
        ...describeReconciliation(result, 'en'),
      ].join('\n'),
  },

  'bank match': {
    run: (_context, { line, kind, target, another }, { commit }) =>
      commit(async (tx) => {
        const locked = await lockLine(tx, line);
        await matchLine(tx, locked, { kind, target: await readTarget(tx, kind, target), another });
        return describeLine(tx, line);
      }),
  },

  'bank unmatch': {
    run: (_context, { line }, { commit }) =>
      commit(async (tx) => {
        const locked = await lockLine(tx, line);
        const { matches } = await describeLine(tx, line);
        await unmatchLine(tx, locked);
        return { ...(await describeLine(tx, line)), matches };
      }),
  },
};
