import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { failureOf } from '#renderer/lib/failures.ts';
import type { Failure } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Quote } from './order-machine.ts';
import { fetchQuote } from './requests.ts';
import type { Terms } from './terms.ts';

const TYPING_PAUSE_MS = 200;

interface Answered<T> {
  readonly data: T | null;
  readonly failure: Failure | null;
}

/** The answer to this very question, once typing pauses. It follows `book`, at most once a second. */
export function useLiveAnswer<Question, T>(
  question: Question | null,
  ask: (question: Question) => Promise<T>,
  book: unknown,
): Answered<T> {
  const wanted = JSON.stringify(question);
  const [paused, setPaused] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const enabled = question !== null && paused === wanted;
  const { data, error, refetch } = useQuery({
    queryKey: ['quote', wanted],
    queryFn: () => (question === null ? null : ask(question)),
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

  return error ? { data: null, failure: failureOf(error) } : { data: data ?? null, failure: null };
}

export function useQuote(
  terms: Terms | null,
  book: unknown,
): { quote: Quote | null; failure: Failure | null } {
  const { data: quote, failure } = useLiveAnswer(terms, fetchQuote, book);
  return { quote, failure };
}
