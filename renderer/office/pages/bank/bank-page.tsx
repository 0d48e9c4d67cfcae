import './bank.css';
import { UploadIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { BankLine } from '#shared/office/bank-lines.ts';
import { describeGap } from '#shared/office/commands/bank.ts';
import {
  Actions,
  Amount,
  Banner,
  Choice,
  CommandButton,
  DataTable,
  Day,
  Fact,
  Facts,
  PageHeader,
  Panel,
  ReadTable,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { aboutLine, useLineColumns } from './line-columns.tsx';
import { texts } from './texts.ts';

const MAX_PREVIEWED = 100;

function NewLines({ lines }: { lines: readonly BankLine[] }): ReactNode {
  const [t, columns] = [useText(), useLineColumns()];
  const shown = lines.slice(0, MAX_PREVIEWED);
  return (
    shown.length > 0 && (
      <>
        <DataTable
          label={t(texts.newLines)}
          columns={columns}
          rows={shown}
          rowKey={(row) => shown.indexOf(row)}
        />
        {lines.length > shown.length && (
          <p>{t(texts.firstLines, { shown: shown.length, total: lines.length })}</p>
        )}
      </>
    )
  );
}

/** The table below shows its own loading and failure, which are these too. */
function Balances(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { balances = [], gaps = [] } = useRead('bank lines', { limit: 1 }).data ?? {};
  return (
    <>
      {gaps.map((gap) => (
        <Banner key={`${gap.before} ${gap.missing.curr}`} intent="warning" icon={<WarningSignIcon />}>
          {describeGap(gap, language)}
        </Banner>
      ))}
      {balances.map(({ day, statement, ledger, waiting, unexplained }) => (
        <Facts as="cards" key={statement.curr}>
          <Fact label={t(texts.closing)} note={<Day value={day} />}>
            <Amount value={statement} />
          </Fact>
          <Fact label={t(texts.ledger)} note={t(texts.now)}>
            <Amount value={ledger} />
          </Fact>
          <Fact label={t(texts.waitingSum)}>
            <Amount value={waiting} />
          </Fact>
          <Fact label={t(texts.unexplained)} note={t(unexplained.value === 0 ? texts.agrees : texts.differs)}>
            <Amount value={unexplained} />
          </Fact>
        </Facts>
      ))}
    </>
  );
}

/** Deposits, funds and payouts that a line booked are undone on their own screens. */
const canBeUndone = ({ matches, amount }: BankLine): boolean =>
  matches.every(
    ({ kind, booked }) =>
      !booked || ['card', 'paypal', 'charge'].includes(kind) || (kind === 'house' && amount.value < 0),
  );

function LineAction({ line }: { line: BankLine }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const number = { line: String(line.line) };
  const shared = { size: 'small', about: aboutLine(line, language), preset: number } as const;
  if (line.waits)
    return (
      <CommandButton
        name="bank match"
        text={t(texts.match)}
        aria-label={t(texts.matchLine, number)}
        {...shared}
      />
    );
  return (
    canBeUndone(line) && (
      <CommandButton
        name="bank unmatch"
        variant="minimal"
        text={t(texts.undo)}
        aria-label={t(texts.undoLine, number)}
        {...shared}
      />
    )
  );
}

export function BankPage(): ReactNode {
  const [t, columns] = [useText(), useLineColumns()];
  const [shown, setShown] = useState<'waiting' | 'all'>('waiting');
  const options = (['waiting', 'all'] as const).map((value) => ({ value, label: t(texts[value]) }));
  const upload = (
    <CommandButton
      name="bank import"
      intent="primary"
      icon={<UploadIcon />}
      preview={({ lines }) => <NewLines lines={lines} />}
    />
  );
  return (
    <>
      <PageHeader title={t(texts.bank)} lead={t(texts.bankLead)} aside={<Actions>{upload}</Actions>} />
      <Balances />
      <Panel title={t(texts.lines)} flush>
        <ReadTable
          name="bank lines"
          input={{ unmatched: shown === 'waiting' }}
          label={t(texts.bank)}
          rows={({ lines }) => lines}
          rowKey={({ line }) => line ?? 0}
          columns={[
            ...columns,
            { header: t(texts.action), kind: 'action', cell: (line) => <LineAction line={line} /> },
          ]}
          empty={t(shown === 'waiting' ? texts.noneWaiting : texts.noLines)}
          emptyHint={t(texts.importHint)}
          search={{ field: 'search', label: t(texts.searchLines) }}
          filters={<Choice label={t(texts.show)} options={options} value={shown} onChange={setShown} />}
        />
      </Panel>
    </>
  );
}
