import { Checkbox, FileInput, InputGroup, TextArea } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import type { Field } from '#shared/office/fields.ts';
import type { Text } from '#shared/text.ts';
import { DayInput } from '../../components/day-input.tsx';
import { faultProps, FieldGroup } from '../../components/fields.tsx';
import { NativeSelect } from '../../components/native-select.tsx';
import { readDay } from '../../lib/typed-day.ts';
import type { Entered } from '../lib/form.ts';
import { useText } from '../lib/language.ts';
import { MemberPicker, PaintingPicker } from './picker.tsx';
import { texts } from './texts.ts';

interface Props {
  readonly field: Field;
  readonly value: Entered;
  readonly fault: Text | undefined;
  readonly onChange: (value: Entered) => void;
}

function Control({ id, field, value, fault, onChange }: Props & { id: string }): ReactNode {
  const t = useText();
  const common = { id, ...faultProps(id, fault) };
  const typed = typeof value === 'string' ? value : '';
  switch (field.kind) {
    case 'paragraph':
    case 'list':
      return (
        <TextArea {...common} fill rows={3} value={typed} onChange={({ target }) => onChange(target.value)} />
      );
    case 'choice': {
      const choices = Object.entries(field.choices ?? {}).map(([name, label]) => ({
        value: name,
        label: t(label),
      }));
      return (
        <NativeSelect
          {...common}
          fill
          large
          className="field-select"
          options={[{ value: '', label: t(texts.choose) }, ...choices]}
          value={typed}
          onChange={({ target }) => onChange(target.value)}
        />
      );
    }
    case 'day':
      return (
        // The form also keeps what is no day, so that it is refused rather than left out.
        <div
          onChange={({ target }) =>
            target instanceof HTMLInputElement && onChange(readDay(target.value) ?? target.value)
          }
        >
          <DayInput {...common} size="large" value={readDay(typed)} onChange={() => undefined} />
        </div>
      );
    case 'painting':
      return <PaintingPicker {...common} value={typed} onChange={onChange} />;
    case 'member':
      return <MemberPicker {...common} value={typed} onChange={onChange} />;
    case 'upload':
      return (
        <FileInput
          fill
          size="large"
          inputProps={common}
          hasSelection={value instanceof File}
          text={value instanceof File ? value.name : t(texts.chooseFile)}
          buttonText={t(texts.browse)}
          onInputChange={({ currentTarget }) => onChange(currentTarget.files?.[0] ?? '')}
        />
      );
    case 'uploads':
      return (
        <FileInput
          fill
          size="large"
          inputProps={{ ...common, multiple: true }}
          hasSelection={Array.isArray(value)}
          text={Array.isArray(value) ? value.map(({ name }) => name).join(', ') : t(texts.chooseFiles)}
          buttonText={t(texts.browse)}
          onInputChange={({ currentTarget: { files } }) => onChange(files?.length ? [...files] : '')}
        />
      );
    default:
      return (
        <InputGroup
          {...common}
          size="large"
          autoComplete="off"
          inputMode={field.kind === 'count' ? 'numeric' : undefined}
          value={typed}
          onValueChange={onChange}
        />
      );
  }
}

/** One field of a command's form, with the control that its kind calls for. */
export function CommandField(props: Props): ReactNode {
  const { field, value, fault, onChange } = props;
  const t = useText();
  const id = useId();
  const help = field.help ?? (field.kind === 'list' ? texts.onePerLine : undefined);
  if (field.kind === 'flag') {
    return (
      <Checkbox
        className="command-flag"
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      >
        {t(field.label)}
        {help && <small className="muted">{t(help)}</small>}
      </Checkbox>
    );
  }
  const optional = field.absent && (field.absent.value === undefined || field.kind === 'list');
  return (
    <FieldGroup
      id={id}
      label={optional ? t(texts.optional, { label: field.label }) : t(field.label)}
      fault={fault}
      hint={help && t(help)}
    >
      <Control id={id} {...props} />
    </FieldGroup>
  );
}
