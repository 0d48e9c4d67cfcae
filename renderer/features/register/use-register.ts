import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { run } from '#renderer/lib/bridge.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import type { CheckedWork, RegisterView } from '#shared/ipc/register.ts';

export function useRegister(): UseQueryResult<RegisterView> {
  const revision = useTerminal((state) => state.registerRevision);
  return useQuery({
    queryKey: ['register', revision],
    queryFn: () => run('register.view', {}),
    placeholderData: keepPreviousData,
  });
}

export function useTitleOf({ titles }: RegisterView): (painting: string) => string {
  const language = useLanguage();
  return (painting) => titles[painting]?.[language] ?? painting;
}

export function isOverdue({ dueAt }: CheckedWork, checkedAt: number): boolean {
  return dueAt !== null && dueAt < checkedAt;
}

export function awaitingSeal({ held, sealed }: CheckedWork): number {
  return Math.max(0, held - sealed);
}
