import './day-input.css';
import { Button, InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { CalendarIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readDay, writeDay } from '../lib/typed-day.ts';

interface Props extends Pick<InputGroupProps, 'id' | 'size' | 'aria-describedby' | 'aria-invalid'> {
  /** `YYYY-MM-DD`. */
  readonly value: string | undefined;
  /** Undefined while what is typed is no day. */
  readonly onChange: (day: string | undefined) => void;
  /** With this, what is no day leaves `value` as it was, and is reported here until it is corrected. */
  readonly onUnreadable?: (unreadable: boolean) => void;
}

const WHOLE_DATE_LENGTH = 'DD/MM/YYYY'.length;

/** Day first, like every date of the terminal. The browser's own input would follow the system's language instead. */
export function DayInput({ value, onChange, onUnreadable, ...input }: Props): ReactNode {
  const { t } = useTranslation();
  const calendar = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; left: boolean; over?: string | undefined }>();
  const unreadable = typed?.left === true && value === typed.over;
  useEffect(() => onUnreadable?.(unreadable), [onUnreadable, unreadable]);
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
        const read = readDay(text);
        const day = read ?? (onUnreadable && text.trim() ? value : undefined);
        // A whole date is judged at once, and a shorter text when the field is left.
        setTyped({ text, left: !read && text.trim().length >= WHOLE_DATE_LENGTH, over: day });
        if (day !== value) onChange(day);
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
