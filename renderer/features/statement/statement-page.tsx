import './statement.css';
import { Button, Tab, Tabs } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader, Panel } from '#renderer/components/layout.tsx';
import { NativeSelect } from '#renderer/components/native-select.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { formatDay } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { usePaging } from '#renderer/lib/use-paging.ts';
import { costMethods, type CostMethod } from '#shared/books/lots.ts';
import type { StatementPage as Page } from '#shared/ipc/statement.ts';
import { isoCode } from '#shared/money/money.ts';
import { sections, type Section, type StatementSummary } from '#shared/statement/statement.ts';
import { headlines } from '#shared/statement/tables.ts';
import {
  reversalNote,
  methodNames,
  notesOn,
  sectionNames,
  sectionTitle,
  wording,
} from '#shared/statement/wording.ts';
import { useExport } from '../exports/index.ts';
import { ChoicesBar } from './choices-bar.tsx';
import { SectionTable } from './section-table.tsx';

interface Choices {
  readonly year?: number;
  readonly method?: CostMethod | undefined;
  readonly heldOn?: string | undefined;
  readonly section: Section;
  readonly painting?: string | undefined;
}

export function StatementPage(): ReactNode {
  const { t } = useTranslation('statement');
  const language = useLanguage();
  const preferred = useTerminal((state) => state.preferences.costMethod);
  const timeZone = useTerminal((state) => state.preferences.timeZone);
  const [choices, setChoices] = useState<Choices>({ section: 'sales' });
  const paging = usePaging('statement', 24);
  const save = useExport();
  const tax = useTerminal((state) => state.preferences.taxChoices);
  const { heldOn, ...view } = choices;
  const input = {
    ...view,
    choices: { ...tax, heldOn },
    method: choices.method ?? preferred,
    ...paging.range,
  };
  const query = useQuery<Page>({
    queryKey: ['books', 'statement.page', input, timeZone],
    queryFn: () => run('statement.page', input),
    placeholderData: keepPreviousData,
  });
  const choose = (change: Partial<Choices>): void => {
    setChoices({ ...choices, ...change });
    paging.setOffset(0);
  };
  const year = choices.year ?? query.data?.summary.year;
  const controls = year !== undefined && (
    <div className="statement-controls">
      <NativeSelect
        aria-label={t('year')}
        options={query.data?.years ?? [year]}
        value={year}
        onChange={(event) => choose({ year: Number(event.target.value), painting: undefined })}
      />
      <NativeSelect
        aria-label={wording.method[language]}
        options={costMethods.map((value) => ({ value, label: methodNames[value][language] }))}
        value={input.method}
        onChange={(event) => choose({ method: costMethods.find((method) => method === event.target.value) })}
      />
      <Button
        icon={<DownloadIcon />}
        text={t('saveWorkbook')}
        onClick={() => save({ format: 'statementXlsx', year, method: input.method, choices: input.choices })}
      />
      <Button
        intent="primary"
        icon={<DownloadIcon />}
        text={t('save')}
        onClick={() => save({ format: 'statement', year, method: input.method, choices: input.choices })}
      />
    </div>
  );
  return (
    <div className="statement stack" aria-busy={query.isPlaceholderData}>
      <PageHeader
        title={t('title')}
        lead={query.data && <Terms {...query.data.summary} />}
        aside={controls}
      />
      <BooksBoundary query={query}>
        {(page) => (
          <>
            <ChoicesBar
              currency={page.summary.currency}
              heldOn={heldOn}
              onHeldOn={(day) => choose({ heldOn: day, section: 'holdings', painting: undefined })}
            />
            <Headlines summary={page.summary} />
            <Tabs
              id="statement"
              selectedTabId={choices.section}
              onChange={(id) => choose({ section: id as Section })}
            >
              {sections.map((section) => (
                <Tab
                  key={section}
                  id={section}
                  // Without it, Blueprint's arrow keys pass over the tab.
                  disabled={false}
                  title={
                    <>
                      {sectionNames[section][language]}{' '}
                      <small>
                        <Count value={page.counts[section]} />
                      </small>
                    </>
                  }
                  panel={
                    section === choices.section ? (
                      <Panel
                        title={sectionTitle(page.section, page.summary)[language]}
                        aside={<WorkFilter page={page} chosen={choices.painting} choose={choose} />}
                        flush
                      >
                        <SectionTable page={page} paging={paging} />
                      </Panel>
                    ) : (
                      <div />
                    )
                  }
                />
              ))}
            </Tabs>
            <Panel title={wording.howComputed[language]}>
              {[...notesOn(page.summary), ...(page.hasReversal ? [reversalNote] : [])].map((note) => (
                <p key={note.en} className="muted">
                  {note[language]}
                </p>
              ))}
            </Panel>
          </>
        )}
      </BooksBoundary>
    </div>
  );
}

function Terms({ year, lastDay, currency, timeZone }: StatementSummary): ReactNode {
  const language = useLanguage();
  return `${formatDay(`${year}-01-01`, language)} – ${formatDay(lastDay, language)} · ${isoCode(currency)} · ${timeZone}`;
}

function Headlines({ summary }: { summary: StatementSummary }): ReactNode {
  const language = useLanguage();
  return (
    <>
      <Facts as="cards">
        {headlines(summary).map(({ label, amount, signed, details }) => (
          <Fact
            key={label.en}
            label={label[language]}
            note={details.map((detail) => (
              <span key={detail.label.en} className="statement-detail">
                {detail.label[language]} <Amount own value={detail.amount} signed={detail.signed} />
              </span>
            ))}
          >
            <Amount own value={amount} signed={signed} />
          </Fact>
        ))}
      </Facts>
      <p className="muted">
        {wording.notTax[language]} {!summary.complete && <strong>{wording.running[language]}</strong>}
      </p>
    </>
  );
}

interface FilterProps {
  readonly page: Page;
  readonly chosen: string | undefined;
  readonly choose: (change: Partial<Choices>) => void;
}

function WorkFilter({ page, chosen, choose }: FilterProps): ReactNode {
  const { t } = useTranslation('statement');
  const language = useLanguage();
  const works = page.paintings
    .map(({ id, symbol, title }) => ({ value: id, label: `${title[language]} · ${symbol}` }))
    .toSorted((a, b) => a.label.localeCompare(b.label, language));
  return (
    works.length > 1 && (
      <NativeSelect
        className="statement-works"
        aria-label={t('work')}
        options={[{ value: '', label: t('allWorks') }, ...works]}
        value={chosen ?? ''}
        onChange={(event) => choose({ painting: event.target.value || undefined })}
      />
    )
  );
}
