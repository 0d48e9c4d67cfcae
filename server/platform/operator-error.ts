/** Something that the operator can put right. The command line prints its message, without a stack. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
  /** What a script gets beside the message, with `--json`. */
  readonly details: object;

  constructor(message: string, details: object = {}) {
    super(message);
    this.details = details;
  }
}
