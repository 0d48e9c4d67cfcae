import './screener.css';
import { Button, ButtonGroup, InputGroup, SegmentedControl } from '@blueprintjs/core';
import { ComparisonIcon, CrossIcon, FilterIcon, MediaIcon, SearchIcon } from '@blueprintjs/icons';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/components/list-controls.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useNarrow } from '#renderer/lib/use-narrow.ts';
import { period as periods, type ScreenedWork } from '#shared/contract/screener.ts';
import { MAX_TEXT_LENGTH } from '#shared/rules/fields.ts';
import { portfolioValue } from '#shared/screener/figures.ts';
import { narrowed, scopes, type Screen } from '#shared/screener/screen.ts';
import { indexWork, selectWorks } from '#shared/screener/select.ts';
import { NewWindowButton } from '../windows/index.ts';
import { Comparison } from './comparison.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { Filters, RangeChips } from './filters.tsx';
import { SavedScreens } from './saved-screens.tsx';
import {
  changeScreen,
  clearCompared,
  clearFilters,
  MAX_COMPARED,
  useCompared,
  useScreen,
} from './use-screen.ts';
import { useWorks } from './use-works.ts';
import { WorksTable } from './works-table.tsx';

const NO_WORKS: readonly ScreenedWork[] = [];

function CompareButton({
  all,
  portfolio,
}: {
  all: readonly ScreenedWork[];
  portfolio: number | null;
}): ReactNode {
  const { t } = useTranslation('screener');
  const [open, setOpen] = useState(false);
  const works = useCompared().flatMap((id) => all.find((work) => work.id === id) ?? []);
  return (
    <>
      <ButtonGroup title={t('compare.hint', { most: MAX_COMPARED })}>
        <Button
          icon={<ComparisonIcon />}
          intent={works.length < 2 ? 'none' : 'primary'}
          disabled={works.length < 2}
          text={works.length < 2 ? t('compare.button') : t('compare.some', { count: works.length })}
          onClick={() => setOpen(true)}
        />
        {works.length > 0 && (
          <Button icon={<CrossIcon />} aria-label={t('compare.clear')} onClick={clearCompared} />
        )}
      </ButtonGroup>
      {open && <Comparison works={works} portfolio={portfolio} onClose={() => setOpen(false)} />}
    </>
  );
}

function Choices({ screen }: { screen: Screen }): ReactNode {
  const { t } = useTranslation(['screener', 'common']);
  return (
    <>
      <InputGroup
        type="search"
        className="screener-search"
        aria-label={t('common:paintings.search')}
        placeholder={t('search')}
        leftIcon={<SearchIcon />}
        maxLength={MAX_TEXT_LENGTH}
        spellCheck={false}
        value={screen.search}
        onValueChange={(search) => changeScreen({ search })}
      />
      <Choice
        label={t('scope')}
        options={scopes.map((value) => ({ value, label: t(`scopes.${value}`) }))}
        value={screen.scope}
        onChange={(scope) => changeScreen({ scope })}
      />
      <SegmentedControl
        size="small"
        className="screener-periods"
        aria-label={t('period')}
        options={periods.options.map((value) => ({ value, label: t(`periods.${value}`) }))}
        value={screen.period}
        onValueChange={(value) => changeScreen({ period: periods.parse(value) })}
      />
    </>
  );
}

export function ScreenerPage(): ReactNode {
  const { t } = useTranslation(['screener', 'common']);
  const language = useLanguage();
  const query = useWorks();
  const screen = useScreen();
  const narrow = useNarrow();
  const shown = useMemo(() => (narrow ? narrowed(screen) : screen), [narrow, screen]);
  const [filtering, setFiltering] = useState(false);
  const all = query.data?.data.works ?? NO_WORKS;
  const catalogue = useMemo(() => all.map(indexWork), [all]);
  const portfolio = useMemo(() => portfolioValue(all), [all]);
  const works = useMemo(
    () => selectWorks(catalogue, screen, portfolio, language),
    [catalogue, screen, portfolio, language],
  );
  const nothing =
    all.length === 0 ? (
      <StateMessage icon={<MediaIcon />} title={t('empty.title')}>
        {t('empty.body')}
      </StateMessage>
    ) : (
      <StateMessage
        icon={<SearchIcon />}
        title={t('common:list.noMatch')}
        action={<Button text={t('common:list.clear')} onClick={clearFilters} />}
      >
        {t('noMatch')}
      </StateMessage>
    );
  return (
    <div className="screener">
      <header className="screener-bar">
        <h1 className="serif">{t('title')}</h1>
        <SavedScreens screen={screen} />
        <span className="screener-count muted" role="status">
          {query.data && t('count', { count: works.length, total: all.length })}
        </span>
        <CompareButton all={all} portfolio={portfolio} />
        <ExportButtons works={works} columns={shown.columns} period={screen.period} portfolio={portfolio} />
        <NewWindowButton view="screener" page="/user/market" screen={screen} />
      </header>
      <div className="screener-bar">
        <Choices screen={screen} />
        <Button
          className="screener-toggle"
          icon={<FilterIcon />}
          text={t('filters.title')}
          active={filtering}
          aria-expanded={filtering}
          onClick={() => setFiltering(!filtering)}
        />
      </div>
      <div className="screener-bar">
        <RangeChips screen={screen} />
      </div>
      <div className="screener-body">
        {filtering && <Filters screen={shown} />}
        <div className="screener-results">
          <QueryBoundary query={query} empty={() => works.length === 0 && nothing}>
            {() => <WorksTable works={works} screen={shown} portfolio={portfolio} />}
          </QueryBoundary>
        </div>
      </div>
    </div>
  );
}
