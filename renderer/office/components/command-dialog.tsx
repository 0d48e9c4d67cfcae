import './command-dialog.css';
import { Button } from '@blueprintjs/core';
import {
  DownloadIcon,
  EditIcon,
  EyeOpenIcon,
  PeopleIcon,
  TickIcon,
  WarningSignIcon,
} from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CommandAnswer } from '#shared/office/api.ts';
import { hasDryRun, shownAmount, type Command } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import { Modal } from '../../components/modal.tsx';
import { Banner, Loading } from '../../components/states.tsx';
import { download, readAgain, runCommand } from '../lib/commands.ts';
import { askedFields, faultOf, startingForm, valuesOf, type Values } from '../lib/form.ts';
import { refusalOf } from '../lib/http.ts';
import { useLanguage, useText } from '../lib/language.ts';
import { CommandField } from './command-field.tsx';
import { RefusalBanner } from './reading.tsx';
import { texts } from './texts.ts';

/** How a command is put to a colleague. */
export interface Asking<Given = Values, Result = object> {
  /** Fields that are already decided, and that the form leaves out. */
  readonly preset?: Given;
  /** What the form starts with. */
  readonly initial?: Given;
  /** In place of the command's own title. */
  readonly title?: string;
  /** What it is about, such as the row that was clicked. It stands in place of the command's summary. */
  readonly about?: ReactNode;
  /** Under the command's own words, for its dry run and once it is done. It widens the dialog. */
  preview?(result: Result, done: boolean): ReactNode;
  /** Whether a dry run with this result may be confirmed. Usually it may. */
  canConfirm?(result: Result): boolean;
  onDone?(result: Result): void;
}

/** The same key goes with every try of one confirmation, so that a lost answer never runs it twice. */
function drawKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))]
    .map((part) => part.toString(16).padStart(8, '0'))
    .join('');
}

interface Attempt {
  readonly values: Values;
  readonly key: string;
}

/** A command's form, then its dry run, then its result. */
export function CommandDialog({
  name,
  asking,
  onClose,
}: {
  name: CommandName;
  asking: Asking;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const language = useLanguage();
  const command: Command = commands[name];
  const { preset = {}, initial = {} } = asking;
  const asked = askedFields(command.fields, preset);
  const [form, setForm] = useState(() => startingForm(asked, initial));
  const [flagged, setFlagged] = useState<readonly string[]>([]);
  const [answer, setAnswer] = useState<CommandAnswer>();
  /** Counts the times that the form came back with a fault. */
  const [tries, setTries] = useState(0);
  const attempt = useRef<Attempt>(undefined);

  const step = useMutation({
    async mutationFn(dryRun: boolean): Promise<CommandAnswer> {
      // What is confirmed is what was reviewed, even if an uploaded file has changed since.
      attempt.current ??= {
        values: { ...preset, ...(await valuesOf(command.fields, form)) },
        key: drawKey(),
      };
      const { values, key } = attempt.current;
      return runCommand(name, values, dryRun ? { dry_run: true } : command.changes ? { key } : {});
    },
    onSuccess(answered) {
      setAnswer(answered);
      if (answered.file) download(answered.file);
      if (answered.status === 'done') asking.onDone?.(answered.result);
    },
    onError: () => setTries(tries + 1),
    onSettled(_answer, _error, dryRun) {
      if (!dryRun && command.changes) readAgain();
    },
  });
  const { mutate } = step;
  const startsWithReview = asked.length === 0 && hasDryRun(command);
  useEffect(() => {
    if (startsWithReview) mutate(true);
  }, [startsWithReview, mutate]);

  function submit(): void {
    const wrong = asked.filter(([key, field]) => faultOf(field, form[key])).map(([key]) => key);
    setFlagged(wrong);
    if (wrong.length === 0) mutate(answer === undefined && hasDryRun(command));
    else setTries(tries + 1);
  }

  function edit(): void {
    attempt.current = undefined;
    step.reset();
    setAnswer(undefined);
  }

  const refusal = step.error && refusalOf(step.error);
  const faulty = !answer && asked.find(([key]) => key === refusal?.field)?.[0];
  const title = asking.title ?? t(command.title);
  const ended = answer !== undefined && answer.status !== 'dry run';
  const amount = answer && command.changes && command.amountOf?.(answer.result);

  // A review takes the focus itself, so that confirming needs a key of its own.
  const [box, setBox] = useState<HTMLFormElement | null>(null);
  useEffect(() => {
    const first = (selector: string) => box?.querySelector<HTMLElement>(selector);
    (first('[aria-invalid=true]') ?? first('input, select, textarea, [data-status="dry run"]'))?.focus();
  }, [box, answer?.status, tries]);

  function action(): string {
    if (!answer) return hasDryRun(command) ? t(texts.review) : title;
    if (answer.needs_approval) return t(texts.propose);
    return amount ? t(texts.confirmAmount, { amount: shownAmount(amount, language) }) : t(texts.confirm);
  }

  return (
    <Modal
      title={title}
      icon={ended ? <TickIcon /> : answer ? <EyeOpenIcon /> : <EditIcon />}
      onClose={() => step.isPending || onClose()}
    >
      <form
        ref={setBox}
        className="command-dialog stack"
        data-wide={(answer && asking.preview !== undefined) || (!answer && asked.length > 7)}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!step.isPending) submit();
        }}
      >
        {asking.about ? <div>{asking.about}</div> : !answer && <p className="muted">{t(command.summary)}</p>}
        {!answer && asked.length > 0 && (
          <div className="command-fields">
            {asked.map(([key, field]) => (
              <CommandField
                key={key}
                field={field}
                value={form[key] ?? ''}
                fault={
                  flagged.includes(key)
                    ? faultOf(field, form[key])
                    : key === faulty
                      ? refusal?.error
                      : undefined
                }
                onChange={(value) => {
                  if (step.isPending) return;
                  edit();
                  setFlagged(flagged.filter((other) => other !== key));
                  setForm((entered) => ({ ...entered, [key]: value }));
                }}
              />
            ))}
          </div>
        )}
        {!answer && startsWithReview && step.isPending && <Loading />}
        {answer && <Answered command={command} answer={answer} asking={asking} />}
        {!faulty && <RefusalBanner error={step.error} />}
        <div className="modal-actions">
          {answer?.file && (
            <Button
              icon={<DownloadIcon />}
              text={t(texts.downloadAgain)}
              onClick={() => answer.file && download(answer.file)}
            />
          )}
          {ended ? (
            <Button key="close" autoFocus intent="primary" text={t(texts.close)} onClick={onClose} />
          ) : (
            <>
              <Button variant="minimal" text={t(texts.cancel)} disabled={step.isPending} onClick={onClose} />
              {answer && asked.length > 0 && (
                <Button text={t(texts.back)} disabled={step.isPending} onClick={edit} />
              )}
              <Button
                // Another button, so that a second press on “Review” cannot confirm.
                key={answer ? 'confirm' : 'form'}
                type="submit"
                intent="primary"
                text={action()}
                disabled={answer !== undefined && asking.canConfirm?.(answer.result) === false}
                loading={step.isPending}
              />
            </>
          )}
        </div>
      </form>
    </Modal>
  );
}

function Answered({
  command,
  answer,
  asking,
}: {
  command: Command;
  answer: CommandAnswer;
  asking: Asking;
}): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { status, result, exceeds, file } = answer;
  const done = status === 'done';
  const heading = { 'dry run': texts.nothingYet, proposed: texts.proposed, done: texts.done }[status];
  return (
    <>
      <div className="command-answer" role="status" tabIndex={-1} data-status={status}>
        <p className="muted">{t(heading)}</p>
        {command.changes && <p>{command.says(result, done, language)}</p>}
        {file && <p>{t(texts.downloaded, { name: file.name })}</p>}
      </div>
      {asking.preview?.(result, done)}
      {status === 'dry run' && exceeds && (
        <Banner intent="warning" icon={<WarningSignIcon />}>
          {t(texts.large, { limit: shownAmount(exceeds, language) })}
        </Banner>
      )}
      {status === 'dry run' && answer.needs_approval && (
        <Banner intent="warning" icon={<PeopleIcon />}>
          {t(texts.needsApproval)}
        </Banner>
      )}
    </>
  );
}
