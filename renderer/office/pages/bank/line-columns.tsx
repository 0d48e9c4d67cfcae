import type { ReactNode } from 'react';
import { matchKinds, waitCauses, type BankLine, type Suggestion } from '#shared/office/bank-lines.ts';
import { shownAmount } from '#shared/office/command.ts';
import { describeMatches } from '#shared/office/commands/bank.ts';
import type { Language } from '#shared/text.ts';
import { Amount, CommandButton, Day, Status, useLanguage, useMay, useText, type Column } from '../../kit.ts';
import { texts } from './texts.ts';

export type ShownLine = BankLine & { readonly suggestions?: readonly Suggestion[] };

export const aboutLine = ({ amount, party_name, label }: BankLine, language: Language): string =>
  [shownAmount(amount, language), party_name, label].filter(Boolean).join(' · ');

function Suggestions({ line }: { line: ShownLine }): ReactNode {
  const [t, language, may] = [useText(), useLanguage(), useMay()];
  if (!line.suggestions?.length || !may('bank match')) return null;
  return (
    <span className="bank-suggestions">
      {t(texts.suggested)}
      {line.suggestions.map(({ kind, target }) => (
        <CommandButton
          key={`${kind} ${target}`}
          name="bank match"
          size="small"
          text={target ?? t(matchKinds[kind])}
          about={aboutLine(line, language)}
          preset={{ line: line.line ?? 0 }}
          initial={{ kind, target: target ?? '' }}
        />
      ))}
    </span>
  );
}

/** For the list, and for an import's dry run. */
export function useLineColumns(): Column<ShownLine>[] {
  const [t, language] = [useText(), useLanguage()];
  return [
    {
      header: t(texts.day),
      cell: ({ day }) => <Day value={day} />,
      note: ({ line }) => line && t(texts.line, { line: String(line) }),
    },
    {
      header: t(texts.label),
      cell: ({ label }) => <span className="bank-words">{label}</span>,
      note: ({ party_name, party_iban }) => (
        <span className="bank-words">{[party_name, party_iban].filter(Boolean).join(' · ')}</span>
      ),
    },
    { header: t(texts.amount), kind: 'figure', cell: ({ amount }) => <Amount value={amount} /> },
    {
      header: t(texts.state),
      cell: ({ waits }) => (
        <Status tone={waits ? 'warning' : 'good'}>{t(waits ? texts.waiting : texts.matched)}</Status>
      ),
      note: (line) => (
        <span className="bank-words">
          {line.waits ? t(waitCauses[line.waits]) : describeMatches(line, language)}
          <Suggestions line={line} />
        </span>
      ),
    },
  ];
}
