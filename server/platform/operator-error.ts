import type { Text } from '#shared/text.ts';

/** Something that the operator can put right. The command line prints its message, without a stack. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
  /** What the back office shows. */
  readonly text: Text;
  /** What a script gets beside the message, with `--json`. */
  readonly details: object;

  /** English alone is for what only the command line meets, such as a restore. */
  constructor(message: Text | string, details: object = {}) {
    const text = typeof message === 'string' ? { en: message, fr: message } : message;
    super(text.en);
    this.text = text;
    this.details = details;
  }
}
