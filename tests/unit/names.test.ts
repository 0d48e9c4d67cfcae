import { expect, test } from 'vitest';
import { isNameOf } from '#server/members/identity/names.ts';

test.for([
  ['Marie', 'Dupont', 'DUPONT MARIE', true],
  ['Marie', 'Dupont', 'Mme Marie Claire Anne Dupont', true],
  ['Marie', 'Dupont', 'M. OU MME M. DUPONT', true],
  ['Marie', 'Dupont', 'M OU MME DUPONT PAUL ET MARIE', true],
  ['Jean-Luc', 'O’Brien', 'JEAN LUC OBRIEN', true],
  ['Jean-Luc', 'Martin', 'JEANLUC MARTIN', true],
  ['Jean-Luc', 'Martin', 'J.L. Martin', true],
  ['Jürgen', 'Groß', 'JUERGEN GROSS', true],
  ['Zoé', 'de la Tour', 'ZOE DE LA TOUR', true],
  ['Martin', 'Martin', 'M MARTIN MARTIN', true],
  ['太郎', '山田', '山田太郎', true],
  ['Marie', 'Dupont', 'M PAUL DUPONT', false],
  ['Marie', 'Dupont', 'Dupont', false],
  ['Marie', 'Dupont', 'Marie Durand', false],
  ['Marie', 'Dupont', 'Marie Dupont Holdings', false],
  ['Marie', 'Dupont', 'Marie Dupont S.A.R.L.', false],
  ['Marie', 'Dupont', 'Northwind Trading for the account of Marie Dupont', false],
  ['Marie', 'Dupont', '[redacted] [redacted]', false],
  ['Marie', 'Dupont', ' ', false],
  ['.', '.', ' ', false],
] as const)('%s %s, written “%s”: %s', ([first_name, last_name, written, expected]) => {
  expect(isNameOf({ first_name, last_name }, written)).toBe(expected);
});
