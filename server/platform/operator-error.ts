/** Something that the operator can put right. The command line prints its message, without a stack. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}
