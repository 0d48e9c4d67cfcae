import type { PurchaseOrder } from '#shared/contract/buying.ts';
import { personName } from '#shared/rules/fields.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';

/** As typed. */
export interface TypedHolder {
  readonly another: boolean;
  readonly name: string;
  readonly accepted: boolean;
}

export interface Holder {
  /** What the order carries. Null while something is wrong. */
  readonly fields: Pick<PurchaseOrder, 'owner' | 'accept_responsibility'> | null;
  readonly nameFault?: Text;
  readonly acceptFault?: Text;
}

export function readHolder({ another, name, accepted }: TypedHolder): Holder {
  if (!another) return { fields: {} };
  const { data: owner, error } = personName.safeParse(name);
  const issue = error?.issues[0];
  return {
    fields: owner !== undefined && accepted ? { owner, accept_responsibility: true } : null,
    ...(issue && { nameFault: ruleText(issue.message) }),
    ...(!accepted && { acceptFault: ruleText('acknowledge') }),
  };
}
