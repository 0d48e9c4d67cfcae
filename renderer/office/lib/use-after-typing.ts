import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/** What is typed, once the typing pauses. */
export function useAfterTyping(typed: string): string {
  const [paused, setPaused] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return paused.trim();
}
