import type { OperationName, OperationOutput, OperationRequest } from '#shared/ipc/operations.ts';

/** A handler for each operation of some domains (`books` in `books.sync`); by default, of all. */
export type Handlers<Domain extends string = string> = {
  readonly [Name in Extract<OperationName, `${Domain}.${string}`>]: (
    input: OperationRequest<Name>,
  ) => OperationOutput<Name> | Promise<OperationOutput<Name>>;
};
