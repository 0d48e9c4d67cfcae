import { Button, Checkbox, InputGroup, PopoverNext } from '@blueprintjs/core';
import {
  CameraIcon,
  ComparisonIcon,
  SearchIcon,
  SettingsIcon,
  TimelineAreaChartIcon,
  TimelineLineChartIcon,
  WaterfallChartIcon,
} from '@blueprintjs/icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { chartPath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { intervals, type Interval } from '#shared/candles/periods.ts';
import { averageLengths, chartModes, chartRanges, MAX_COMPARED } from '#shared/ipc/chart.ts';
import { MAX_TEXT_LENGTH } from '#shared/rules/fields.ts';
import { NewWindowButton } from '../windows/index.ts';
import { choose, chooseInterval, chooseRange, toggled, useChoices } from './choices.ts';

const modeIcons = {
  candles: <WaterfallChartIcon />,
  line: <TimelineLineChartIcon />,
  area: <TimelineAreaChartIcon />,
};

interface ToolProps {
  readonly label: string;
  readonly icon?: ReactElement;
  readonly text?: string;
  readonly pressed?: boolean;
  readonly onClick?: () => void;
}

function tool({ label, pressed, ...button }: ToolProps): ReactElement {
  return (
    <Button
      key={label}
      size="small"
      variant="minimal"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      {...button}
    />
  );
}

function Options(): ReactNode {
  const { t } = useTranslation('chart');
  const choices = useChoices();
  return (
    <div className="chart-menu">
      {averageLengths.map((length) => (
        <Checkbox
          key={length}
          label={t('movingAverage', { length })}
          checked={choices.averages.includes(length)}
          onChange={() => choose({ averages: toggled(choices.averages, length) })}
        />
      ))}
      {(['logarithmic', 'ownTrades', 'valuations'] as const).map((option) => (
        <Checkbox
          key={option}
          label={t(`options.${option}`)}
          checked={choices[option]}
          onChange={() => choose({ [option]: !choices[option] })}
        />
      ))}
    </div>
  );
}

function Comparisons({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation('chart');
  const language = useLanguage();
  const { compared, artistIndex } = useChoices();
  const [search, setSearch] = useState('');
  const found = useApi('paintings.list', { search, status: 'on_sale', limit: 8 }, { keepPrevious: true });
  return (
    <div className="chart-menu">
      <Checkbox
        label={t('artistIndex')}
        checked={artistIndex}
        onChange={() => choose({ artistIndex: !artistIndex })}
      />
      <InputGroup
        size="small"
        leftIcon={<SearchIcon />}
        placeholder={t('search')}
        aria-label={t('search')}
        maxLength={MAX_TEXT_LENGTH}
        value={search}
        onValueChange={setSearch}
      />
      <QueryBoundary query={found}>
        {({ data }) => {
          const others = data.paintings.filter(({ id }) => id !== paintingId);
          if (others.length === 0) return <p className="muted">{t('noMatch')}</p>;
          return others.map(({ id, title, artist }) => (
            <Checkbox
              key={id}
              checked={compared.includes(id)}
              disabled={!compared.includes(id) && compared.length >= MAX_COMPARED}
              onChange={() => choose({ compared: toggled(compared, id) })}
            >
              {title[language]} <span className="muted">{artist.name}</span>
            </Checkbox>
          ));
        }}
      </QueryBoundary>
    </div>
  );
}

interface ToolbarProps {
  readonly paintingId: string;
  readonly interval: Interval | undefined;
  readonly onSave: () => void;
}

export function Toolbar({ paintingId, interval: shown, onSave }: ToolbarProps): ReactNode {
  const { t } = useTranslation('chart');
  const choices = useChoices();
  const menu = { placement: 'bottom-end', arrow: false, animation: 'minimal' } as const;
  return (
    <div className="chart-toolbar">
      <div role="group" aria-label={t('interval')}>
        {intervals.map((interval) =>
          tool({
            label: t(`intervals.${interval}`),
            text: t(`shortIntervals.${interval}`),
            pressed: interval === shown,
            onClick: () => chooseInterval(interval, choices.range),
          }),
        )}
      </div>
      <div role="group" aria-label={t('range')}>
        {chartRanges.map((range) =>
          tool({
            label: t(`ranges.${range}`),
            text: t(`shortRanges.${range}`),
            pressed: range === choices.range,
            onClick: () => (range === choices.range ? choose({ range: null }) : chooseRange(range, shown)),
          }),
        )}
      </div>
      <div role="group" aria-label={t('mode')}>
        {chartModes.map((mode) =>
          tool({
            label: t(`modes.${mode}`),
            icon: modeIcons[mode],
            pressed: mode === choices.mode,
            onClick: () => choose({ mode }),
          }),
        )}
      </div>
      <div>
        <PopoverNext {...menu} content={<Comparisons paintingId={paintingId} />}>
          {tool({ label: t('compare'), icon: <ComparisonIcon /> })}
        </PopoverNext>
        <PopoverNext {...menu} content={<Options />}>
          {tool({ label: t('overlays'), icon: <SettingsIcon /> })}
        </PopoverNext>
        {tool({ label: t('save'), icon: <CameraIcon />, onClick: onSave })}
        <NewWindowButton view="chart" page={chartPath(paintingId)} />
      </div>
    </div>
  );
}
