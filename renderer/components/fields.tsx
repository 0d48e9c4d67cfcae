import './fields.css';
import { FormGroup, InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import {
  useController,
  type Control,
  type ControllerRenderProps,
  type FieldPath,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';
import { failureOf } from '../lib/failures.ts';
import { useLanguage } from '../lib/terminal.ts';
import { toastFailure } from '../lib/toasts.tsx';

type InputProps = InputGroupProps & { readonly label: string; readonly hint?: ReactNode };

/** Ties a control to the fault that `FieldGroup` or `FaultText` shows under the same id. */
export function faultProps(
  id: string,
  fault: Text | null | undefined,
): { 'aria-invalid': boolean; 'aria-describedby': string | undefined } {
  return { 'aria-invalid': Boolean(fault), 'aria-describedby': fault ? `${id}-fault` : undefined };
}

export function FaultText({ id, fault }: { id: string; fault: Text }): ReactNode {
  return (
    <span id={`${id}-fault`} className="fault" role="alert">
      {fault[useLanguage()]}
    </span>
  );
}

interface GroupProps {
  /** That of the control which the label names. */
  readonly id: string;
  readonly label: string;
  readonly fault: Text | null | undefined;
  /** Shown while there is no fault. */
  readonly hint?: ReactNode;
  readonly children: ReactNode;
}

export function FieldGroup({ id, label, fault, hint, children }: GroupProps): ReactNode {
  return (
    <FormGroup label={label} labelFor={id} helperText={fault ? <FaultText id={id} fault={fault} /> : hint}>
      {children}
    </FormGroup>
  );
}

/** A labelled input with its fault, for a value that is held elsewhere, such as in a machine. */
export function Field({ label, fault, hint, ...input }: InputProps & { fault?: Text | null }): ReactNode {
  const id = useId();
  return (
    <FieldGroup id={id} label={label} fault={fault} hint={hint}>
      <InputGroup id={id} size="large" {...faultProps(id, fault)} {...input} />
    </FieldGroup>
  );
}

export interface Controlled<Values extends FieldValues, Output> {
  readonly control: Control<Values, unknown, Output>;
  readonly name: FieldPath<Values>;
}

/** One field of a react-hook-form form, with a shared rule's message or the server's. */
export function useFormField<Values extends FieldValues, Output>(
  control: Control<Values, unknown, Output>,
  name: string,
): ControllerRenderProps<Values> & { fault: Text | undefined } {
  const {
    field,
    fieldState: { error },
  } = useController({ control, name: name as FieldPath<Values> });
  const { en, fr } = error?.types ?? {};
  const fault =
    typeof en === 'string' && typeof fr === 'string' ? { en, fr } : error && ruleText(error.message ?? '');
  return { ...field, fault };
}

export type FormFieldProps<Values extends FieldValues, Output> = InputProps & Controlled<Values, Output>;

export function FormField<Values extends FieldValues, Output>({
  control,
  name,
  ...input
}: FormFieldProps<Values, Output>): ReactNode {
  const { ref, ...field } = useFormField(control, name);
  return <Field {...input} {...field} inputRef={ref} />;
}

/** Puts a refusal under the form's fields, or else in a toast. `fieldOf` names the field that a code is about. */
export function showFailure<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  error: unknown,
  fieldOf: Readonly<Partial<Record<string, string>>> = {},
): void {
  const failure = failureOf(error);
  const field = fieldOf[failure.code];
  const fields = field ? { [field]: failure.error } : (failure.fields ?? {});
  const faults = Object.entries(fields).filter(([name]) => name in form.getValues());
  // Both languages are kept, so that the message follows the language switch.
  for (const [name, text] of faults)
    form.setError(name as FieldPath<Values>, { type: 'server', types: text });
  if (faults.length === 0) toastFailure(error);
}
