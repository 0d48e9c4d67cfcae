import { useState, type ReactNode } from 'react';
import { flagKinds, flagLabels, type FlagKind } from '#shared/office/flags.ts';
import { Choice, CommandButton, PageHeader, Panel, useText } from '../../kit.ts';
import { FlagsTable } from './flags-table.tsx';
import { texts } from './texts.ts';

const states = ['open', 'cleared', 'all'] as const;

export function FlagsPage(): ReactNode {
  const t = useText();
  const [state, setState] = useState<(typeof states)[number]>('open');
  const [kind, setKind] = useState<FlagKind>();
  const filters = (
    <>
      <Choice
        label={t(texts.state)}
        options={states.map((value) => ({ value, label: t(texts[value]) }))}
        value={state}
        onChange={setState}
      />
      <Choice<FlagKind | undefined>
        label={t(texts.kind)}
        options={[
          { value: undefined, label: t(texts.anyKind) },
          ...flagKinds.map((value) => ({ value, label: t(flagLabels[value]) })),
        ]}
        value={kind}
        onChange={setKind}
      />
    </>
  );
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} aside={<CommandButton name="flags raise" />} />
      <Panel title={t(texts[state])} flush>
        <FlagsTable input={{ state, ...(kind && { kind }) }} filters={filters} />
      </Panel>
    </>
  );
}
