import { failure, isRefusal, type Failure } from '#shared/failures/failure.ts';

/** What to tell the member about anything that was thrown. A bug's own words never show. */
export function failureOf(error: unknown): Failure {
  return isRefusal(error) ? error.failure : failure('unexpected');
}
