import type { UseQueryResult } from '@tanstack/react-query';
import type { CommandResult } from '#shared/office/commands.ts';
import { useRead } from './commands.ts';

export function useWaiting(): UseQueryResult<CommandResult<'waiting'>> {
  return useRead('waiting', {}, { everyMs: 60_000 });
}
