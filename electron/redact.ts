import { homedir } from 'node:os';

const HIDDEN = '[hidden]';

/** A value under a telling name, in JSON, a query or an inspected object. */
const NAMED =
  /((?:password|secret|token|ticket|authorization|iban|otp|verification_code)\w{0,20}\\?["']?\s?[:=]\s?)(?:\\?"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'|(?:Bearer )?[^\s,&}]+)/gi;

const SHAPES = [
  /(?<=Bearer |reset-password\/|\/pay\/|\/\/[^\s/:]{1,64}:(?=[^\s/]{1,200}@))[^\s"'@]+/gi,
  /(?<=[?&]code=)[^\s&"']+/g,
  // A JSON web token, then any long run with a digit in it, as random keys are.
  /\beyJ[\w.-]+/g,
  /(?<![\w-])(?=[\w-]*\d)[\w-]{32,}/g,
  /\b[A-Z]{2}\d{2}(?: ?[A-Z\d]){11,30}\b/g,
  /(?<![\w.+-])[\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)+/gi,
  /\+\d{8,15}\b/g,
  // A one-time code, but not a line or column in a stack.
  /(?<!(?<!\\)\w|\.|js:|\d:)\d{6}(?!\w)/g,
];

/** Hides what looks like a secret or names a person. It errs on the side of hiding. */
export function redact(text: string): string {
  const home = homedir();
  const plain = (home.length > 1 ? text.replaceAll(home, '~') : text).replaceAll(NAMED, `$1${HIDDEN}`);
  return SHAPES.reduce((left, shape) => left.replaceAll(shape, HIDDEN), plain);
}
