import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRefusal } from '#shared/failures/failure.ts';
import { CodeDialog, type Given } from './code-dialog.tsx';

interface Question {
  readonly send: (given: Given) => Promise<void>;
  readonly onCancel: () => void;
}

interface SecondFactor {
  /** Runs `send`, then again with a code if the account asks for one. Undefined if the member cancels. */
  readonly withSecondFactor: <T>(
    send: (given: Pick<Given, 'second_factor'>) => Promise<T>,
  ) => Promise<T | undefined>;
  /** Null unless a code is being asked for. */
  readonly dialog: ReactNode;
}

/** After these, the same request with another code may still succeed. */
function canRetry(error: unknown): boolean {
  return isRefusal(error, 'code_wrong', 'code_used', 'recovery_code_wrong', 'throttled', 'offline');
}

export function useSecondFactor(): SecondFactor {
  const { t } = useTranslation('security');
  const [question, setQuestion] = useState<Question | null>(null);

  const withSecondFactor: SecondFactor['withSecondFactor'] = async (send) => {
    try {
      return await send({});
    } catch (error) {
      if (!isRefusal(error, 'second_factor_required')) throw error;
    }
    return new Promise<Awaited<ReturnType<typeof send>> | undefined>((resolve, reject) => {
      setQuestion({
        async send(given) {
          try {
            resolve(await send(given));
          } catch (error) {
            if (canRetry(error)) throw error;
            reject(error as Error);
          }
        },
        onCancel: () => resolve(undefined),
      });
    }).finally(() => setQuestion(null));
  };

  const dialog = question && (
    <CodeDialog
      title={t('ask.title')}
      lead={t('ask.lead')}
      action={t('continue')}
      asks={['second_factor']}
      {...question}
    />
  );
  return { withSecondFactor, dialog };
}
