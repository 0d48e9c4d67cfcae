import { FormGroup, InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import {
  useController,
  type Control,
  type FieldPath,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import type { Failure } from '#shared/failures/failure.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';
import { useLanguage } from '../lib/terminal.ts';

type InputProps = InputGroupProps & { readonly label: string };

/** A labelled input with its fault, for a value that is held elsewhere, such as in a machine. */
export function Field({ label, fault, ...input }: InputProps & { fault?: Text | null }): ReactNode {
  const id = useId();
  const language = useLanguage();
  return (
    <FormGroup
      label={label}
      labelFor={id}
      helperText={
        fault && (
          <span id={`${id}-fault`} className="fault" role="alert">
            {fault[language]}
          </span>
        )
      }
    >
      <InputGroup
        id={id}
        size="large"
        aria-invalid={Boolean(fault)}
        aria-describedby={fault ? `${id}-fault` : undefined}
        {...input}
      />
    </FormGroup>
  );
}

interface FormFieldProps<Values extends FieldValues, Output> extends InputProps {
  readonly control: Control<Values, unknown, Output>;
  readonly name: FieldPath<Values>;
}

/** A field of a react-hook-form form. It shows a shared rule's message, or the server's. */
export function FormField<Values extends FieldValues, Output>({
  control,
  name,
  ...input
}: FormFieldProps<Values, Output>): ReactNode {
  const {
    field: { ref, ...field },
    fieldState: { error },
  } = useController({ control, name });
  const { en, fr } = error?.types ?? {};
  const fault =
    typeof en === 'string' && typeof fr === 'string' ? { en, fr } : error && ruleText(error.message ?? '');
  return <Field {...input} {...field} inputRef={ref} fault={fault} />;
}

/** Puts the server's `fields` under the form's own. False if none belongs there, so the failure needs showing. */
export function showFieldFaults<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  failure: Failure,
): boolean {
  const faults = Object.entries(failure.fields ?? {}).filter(([name]) => name in form.getValues());
  // Both languages are kept, so that the message follows the language switch.
  for (const [name, text] of faults)
    form.setError(name as FieldPath<Values>, { type: 'server', types: text });
  return faults.length > 0;
}
