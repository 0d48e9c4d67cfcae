import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useSubmit } from './use-submit.ts';

interface Props<Values extends FieldValues, Output> {
  readonly form: UseFormReturn<Values, unknown, Output>;
  readonly send: (values: Output) => Promise<void>;
  readonly action: string;
  /** Stands beside the button. */
  readonly note?: string;
  /** In a dialog, the button that closes it. */
  readonly dismiss?: ReactNode;
  readonly children: ReactNode;
}

export function SectionForm<Values extends FieldValues, Output>(props: Props<Values, Output>): ReactNode {
  const { onSubmit, busy } = useSubmit(props.form, props.send);
  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      {props.children}
      <div className={props.dismiss ? 'modal-actions' : 'profile-row'}>
        {props.dismiss ?? <p className="muted">{props.note}</p>}
        <Button
          type="submit"
          intent={props.dismiss ? 'primary' : 'none'}
          text={props.action}
          loading={busy}
        />
      </div>
    </form>
  );
}
