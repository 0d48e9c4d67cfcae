import { profileRoutes } from '../contract/profile.ts';
import { nothing } from '../contract/route.ts';
import type { Text } from '../text.ts';
import { operation } from './operation.ts';

export const profileOperations = {
  /** Asks for a file with the system's dialog, and sends it. Null if the member cancels. */
  'profile.choosePicture': operation(nothing).returns<{ readonly message: Text } | null>(),
  /** Asks where to save all that the marketplace keeps about the member. Null if they cancel. */
  'profile.saveData': operation(nothing).returns<{ readonly message: Text } | null>(),
  /** On success the member is signed out three seconds later, with no notice. */
  'profile.confirmEmail': operation(profileRoutes['profile.confirmEmail'].input).returns<null>(),
};
