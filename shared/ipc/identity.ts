import { nothing } from '../contract/route.ts';
import { operation } from './operation.ts';

export const identityOperations = {
  /** Opens the identity provider's page in the system's browser. Its address never reaches the window. */
  'identity.open': operation(nothing).returns<null>(),
};
