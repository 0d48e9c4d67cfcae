import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { buyMachine } from '#renderer/features/buy/buy-machine.ts';
import { paymentMachine } from '#renderer/features/buy/payment-machine.ts';
import { giveMachine } from '#renderer/features/gifts/give-machine.ts';
import { voteMachine } from '#renderer/features/offers/vote-machine.ts';
import { otpMachine } from '#renderer/features/otp/otp-machine.ts';
import { cancelMachine } from '#renderer/features/ticket/cancel-machine.ts';
import { orderMachine } from '#renderer/features/ticket/order-machine.ts';
import { withdrawMachine } from '#renderer/features/withdraw/withdraw-machine.ts';
import { commandMachine } from '#renderer/lib/command-machine.ts';
import { projectRoot } from '#tests/support/folders.ts';

const machines = {
  Buying: buyMachine,
  'Paying by card or PayPal': paymentMachine,
  'Selling, bidding and changing an order': orderMachine,
  'Cancelling an order': cancelMachine,
  'Voting on an offer': voteMachine,
  Withdrawing: withdrawMachine,
  'Giving parts': giveMachine,
  'Asking for a code': otpMachine,
  'One command': commandMachine(),
};

const nameOf = (node) => node.path.join('_') || 'any_state';
const childrenOf = (node) => Object.values<typeof node>(node.states);
const within = (node) => [node, ...childrenOf(node).flatMap(within)];

function labelOf({ eventType, guard }) {
  const event = eventType
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(/^xstate\.(done|error|snapshot).*/, '$1');
  const condition = typeof guard === 'string' ? `if ${guard}` : '';
  return `${event} ${condition}`.trim();
}

function statesOf(node): string[] {
  return [
    ...(node.type === 'compound' ? [`[*] --> ${nameOf(node.initial.target[0])}`] : []),
    ...childrenOf(node).flatMap((child, index) => {
      if (child.type === 'final') return [`${nameOf(child)} --> [*]`];
      if (child.type === 'atomic') return node.parent ? [nameOf(child)] : [];
      const divider = node.type === 'parallel' && index > 0 ? ['--'] : [];
      return [...divider, `state ${nameOf(child)} {`, ...statesOf(child).map((line) => `  ${line}`), '}'];
    }),
  ];
}

function chartOf({ root }): string {
  const arrows = within(root).flatMap((node) =>
    [...[...node.transitions.values()].flat(), ...(node.always ?? [])].flatMap((transition) =>
      (transition.target ?? []).map((target) => [
        `${nameOf(node)} --> ${nameOf(target)}`,
        labelOf(transition),
      ]),
    ),
  );
  const merged = [...Map.groupBy(arrows, ([arrow]) => arrow)].map(([arrow, alike]) =>
    [arrow, [...new Set(alike.map(([, label]) => label))].filter(Boolean).join(', ')]
      .filter(Boolean)
      .join(': '),
  );
  return ['stateDiagram-v2', ...statesOf(root), ...merged].join('\n  ');
}

test('the manual’s state charts are those of the machines; `-u` redraws them', async () => {
  const file = path.join(projectRoot, 'docs/engineers/flows.md');
  let page = readFileSync(file, 'utf8');
  for (const [heading, machine] of Object.entries(machines)) {
    const chart = new RegExp(`(## ${heading}\\n[^#]*?\`\`\`mermaid\\n)[^\`]*`);
    expect(page).toMatch(chart);
    page = page.replace(chart, `$1${chartOf(machine)}\n`);
  }
  await expect(page).toMatchFileSnapshot(file);
});
