import '../../components/list-controls.css';
import { Button, InputGroup } from '@blueprintjs/core';
import { InboxIcon, SearchIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { CommandInput, CommandName, CommandResult } from '#shared/office/commands.ts';
import { commands } from '#shared/office/commands.ts';
import { DataTable, type Column } from '../../components/data-table.tsx';
import { StateMessage } from '../../components/states.tsx';
import { useRead, type Given } from '../lib/commands.ts';
import { useText } from '../lib/language.ts';
import { useAfterTyping } from '../lib/use-after-typing.ts';
import { Reading } from './reading.tsx';
import { texts } from './texts.ts';

const USUAL_SIZE = 24;

interface Props<Name extends CommandName, Row> {
  /** It is paged if it takes `limit` and `offset`, and gives a `total`. */
  readonly name: Name;
  readonly input?: Given<Name>;
  readonly label: string;
  readonly rows: (result: CommandResult<Name>) => readonly Row[];
  readonly rowKey: (row: Row) => string | number;
  readonly columns: readonly Column<Row>[];
  /** What stands in for a list that is empty, and a sentence under it. */
  readonly empty: string;
  readonly emptyHint?: string;
  /** Adds a search box, for that field. */
  readonly search?: { readonly field: keyof CommandInput<Name> & string; readonly label: string };
  /** Beside the search box. */
  readonly filters?: ReactNode;
}

/** A reading command's list, with its search, its pages and its loading, empty and failed states. */
export function ReadTable<Name extends CommandName, Row>(props: Props<Name, Row>): ReactNode {
  const { name, input, search, filters } = props;
  const t = useText();
  const [typed, setTyped] = useState('');
  const words = useAfterTyping(typed);
  const asked = { ...input, ...(search && words && { [search.field]: words }) };

  // Another search or filter starts from its first page.
  const list = JSON.stringify(asked);
  const [limit, setSize] = useState(USUAL_SIZE);
  const [place, setPlace] = useState({ list, offset: 0 });
  const offset = place.list === list ? place.offset - (place.offset % limit) : 0;
  const setOffset = (first: number): void => setPlace({ list, offset: first });
  const paged = 'offset' in commands[name].fields;
  const query = useRead(name, { ...asked, ...(paged && { limit, offset }) } as Given<Name>, {
    keepLast: true,
  });

  const rows = query.data ? props.rows(query.data) : [];
  const { total = rows.length } = (query.data ?? {}) as { total?: number };
  if (query.isSuccess && !query.isPlaceholderData && offset > 0 && offset >= total) setOffset(offset - limit);
  const paging = { range: { offset, limit }, defaultSize: USUAL_SIZE, setOffset, setSize };
  const hasPages = paged && (total > limit || limit !== USUAL_SIZE);

  const nothing = words ? (
    <StateMessage
      icon={<SearchIcon />}
      title={t(texts.noMatch)}
      action={<Button text={t(texts.clear)} onClick={() => setTyped('')} />}
    />
  ) : (
    <StateMessage icon={<InboxIcon />} title={props.empty}>
      {props.emptyHint}
    </StateMessage>
  );
  return (
    <>
      {(search || filters) && (
        <div className="list-controls">
          {search && (
            <InputGroup
              type="search"
              aria-label={search.label}
              placeholder={search.label}
              leftIcon={<SearchIcon />}
              maxLength={200}
              spellCheck={false}
              value={typed}
              onValueChange={setTyped}
            />
          )}
          {filters}
        </div>
      )}
      <Reading query={query}>
        {() =>
          rows.length === 0 ? (
            nothing
          ) : (
            <DataTable
              label={props.label}
              columns={props.columns}
              rows={rows}
              rowKey={props.rowKey}
              total={total}
              paging={hasPages ? paging : undefined}
            />
          )
        }
      </Reading>
    </>
  );
}
