import { profile, type Profile } from '#shared/contract/accounts.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type Input, type RouteName } from '#shared/contract/routes.ts';
import type { Reply } from '../marketplace/http.ts';
import type { Session } from './session.ts';

/** The member's profile and wallet, kept up to date by every answer that holds them. */
export class MemberProfile {
  readonly #session: Session;
  readonly #changed: (wasAdmitted: boolean) => void;
  #member: Profile;
  #requests = 0;
  /** The number of the request that brought `#member`. */
  #broughtBy = 0;

  constructor(member: Profile, session: Session, changed: (wasAdmitted: boolean) => void) {
    this.#member = member;
    this.#session = session;
    this.#changed = changed;
  }

  get member(): Profile {
    return this.#member;
  }

  /** Whether the marketplace will show this member their books. */
  get admitted(): boolean {
    return this.#member.iev === 1 && !this.#member.must_change_password;
  }

  async call<Name extends RouteName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    const route: Route = routes[name];
    const request = ++this.#requests;
    const reply = await this.#session.call(name, input);
    // A slow answer must not replace the profile that a later request brought.
    if (route.data === profile && request > this.#broughtBy) {
      const wasAdmitted = this.admitted;
      this.#broughtBy = request;
      this.#member = reply.data as Profile;
      this.#changed(wasAdmitted);
    }
    return reply;
  }
}
