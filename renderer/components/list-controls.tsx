import './list-controls.css';
import { Button, InputGroup } from '@blueprintjs/core';
import { SearchIcon, SortAscIcon, SortDescIcon } from '@blueprintjs/icons';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TEXT_LENGTH } from '#shared/rules/fields.ts';
import type { List, ListChoices } from '../lib/use-list.ts';
import type { Paging } from '../lib/use-paging.ts';
import { Pager } from './data-table.tsx';
import { NativeSelect } from './native-select.tsx';
import { StateMessage } from './states.tsx';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A filter or an order. An option whose value is undefined stands for “all”. */
export function Choice<Value extends string | undefined>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <NativeSelect
      aria-label={label}
      options={options.map((option) => ({ label: option.label, value: option.value ?? '' }))}
      value={value ?? ''}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
    />
  );
}

interface ControlsProps<Choices extends ListChoices> {
  readonly list: List<Choices>;
  readonly searchLabel: string;
  readonly sorts: ChoiceProps<Choices['sort']>['options'];
  /** The filters. */
  readonly children?: ReactNode;
}

export function ListControls<Choices extends ListChoices>({
  list,
  searchLabel,
  sorts,
  children,
}: ControlsProps<Choices>): ReactNode {
  const { t } = useTranslation();
  const { search, sort, order } = list.choices;
  const choose = (change: Partial<ListChoices>): void => list.choose(change as Partial<Choices>);
  return (
    <div className="list-controls">
      <InputGroup
        type="search"
        aria-label={searchLabel}
        placeholder={searchLabel}
        leftIcon={<SearchIcon />}
        maxLength={MAX_TEXT_LENGTH}
        spellCheck={false}
        value={search ?? ''}
        onValueChange={(text) => choose({ search: text || undefined })}
      />
      {children}
      <div className="list-controls-order">
        <span className="muted" aria-hidden>
          {t('list.sort')}
        </span>
        <Choice
          label={t('list.sort')}
          options={sorts}
          value={sort}
          onChange={(chosen) => choose({ sort: chosen })}
        />
        <Button
          variant="minimal"
          icon={order === 'asc' ? <SortAscIcon /> : <SortDescIcon />}
          aria-label={t(`list.${order}`)}
          title={t(`list.${order}`)}
          onClick={() => choose({ order: order === 'asc' ? 'desc' : 'asc' })}
        />
      </div>
    </div>
  );
}

export function NoMatch({ onClear }: { onClear: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <StateMessage
      icon={<SearchIcon />}
      title={t('list.noMatch')}
      action={<Button text={t('list.clear')} onClick={onClear} />}
    >
      {t('list.noMatchHint')}
    </StateMessage>
  );
}

/** A page of cards over its pager. Turning the page brings its top back into view. */
export function CardPage({
  total,
  paging,
  children,
}: {
  total: number;
  paging: Paging;
  children: ReactNode;
}): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  const { offset } = paging.range;
  const shown = useRef(offset);
  useEffect(() => {
    if (shown.current !== offset && (top.current?.getBoundingClientRect().top ?? 0) < 0)
      top.current?.scrollIntoView();
    shown.current = offset;
  }, [offset]);
  return (
    <div ref={top} className="card-page stack">
      {children}
      <Pager total={total} paging={paging} />
    </div>
  );
}
