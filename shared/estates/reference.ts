export const INHERITANCE_PREFIX = 'INH';

export function isInheritance(reference: string): boolean {
  return reference.startsWith(`${INHERITANCE_PREFIX}-`);
}
