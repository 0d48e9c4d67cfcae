import './day-input.css';
import { Button, InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { CalendarIcon } from '@blueprintjs/icons';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readDay, writeDay } from '../lib/typed-day.ts';

interface Props extends Pick<InputGroupProps, 'id' | 'size' | 'aria-describedby' | 'aria-invalid'> {
  /** `YYYY-MM-DD`. */
  readonly value: string | undefined;
  /** Undefined while what is typed is no day. */
  readonly onChange: (day: string | undefined) => void;
}

/** Day first, like every date of the terminal. The browser's own input would follow the system's language instead. */
export function DayInput({ value, onChange, ...input }: Props): ReactNode {
  const { t } = useTranslation();
  const calendar = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; left: boolean }>();
  const unreadable = typed?.left === true && value === undefined;
  const invalid = unreadable || input['aria-invalid'] === true;
  return (
    <InputGroup
      {...input}
      autoComplete="off"
      placeholder={t('form.dayFormat')}
      title={unreadable ? t('form.notADay') : undefined}
      intent={invalid ? 'danger' : 'none'}
      aria-invalid={invalid}
      value={typed && (!typed.left || unreadable) ? typed.text : writeDay(value ?? '')}
      onValueChange={(text) => {
        setTyped({ text, left: false });
        if (readDay(text) !== value) onChange(readDay(text));
      }}
      // What is no day stays, marked, so that it can be corrected.
      onBlur={() =>
        setTyped(typed?.text.trim() && !readDay(typed.text) ? { ...typed, left: true } : undefined)
      }
      rightElement={
        <>
          <input
            ref={calendar}
            className="day-input-calendar"
            type="date"
            value={value ?? ''}
            onChange={({ target }) => {
              setTyped(undefined);
              onChange(readDay(target.value));
            }}
          />
          <Button
            variant="minimal"
            icon={<CalendarIcon size={14} />}
            aria-label={t('form.calendar')}
            onClick={() => calendar.current?.showPicker()}
          />
        </>
      }
    />
  );
}
