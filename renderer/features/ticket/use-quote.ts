import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { failureOf } from '#renderer/lib/failures.ts';
import type { Failure } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Quote } from './order-machine.ts';
import { fetchQuote } from './requests.ts';
import type { Terms } from './terms.ts';

const TYPING_PAUSE_MS = 200;

/** The quote for these very terms, once typing pauses. It follows `book`, at most once a second. */
export function useQuote(
  terms: Terms | null,
  book: unknown,
): { quote: Quote | null; failure: Failure | null } {
  const wanted = JSON.stringify(terms);
  const [paused, setPaused] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const enabled = terms !== null && paused === wanted;
  const { data, error, refetch } = useQuery({
    queryKey: ['quote', wanted],
    queryFn: () => terms && fetchQuote(terms),
    enabled,
    gcTime: 0,
  });

  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const again = useEffectEvent(() => {
    timer.current = undefined;
    if (enabled) void refetch({ cancelRefetch: false });
  });
  useEffect(() => {
    if (book) timer.current ??= setTimeout(() => again(), SECOND_MS);
  }, [book]);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      timer.current = undefined;
    },
    [],
  );

  return error ? { quote: null, failure: failureOf(error) } : { quote: data ?? null, failure: null };
}
