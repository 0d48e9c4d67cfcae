import { accountHandlers } from '../account/handlers.ts';
import { alertHandlers } from '../alerts/handlers.ts';
import { attempt } from '../background.ts';
import { benchmarkHandlers } from '../benchmarks/handlers.ts';
import { bookHandlers } from '../books/handlers.ts';
import { returnsHandlers } from '../books/returns-handlers.ts';
import { certificateHandlers } from '../certificates/handlers.ts';
import { chartHandlers } from '../chart/handlers.ts';
import { copyHandlers } from '../copies/handlers.ts';
import { evidenceHandlers } from '../evidence/handlers.ts';
import { exportHandlers } from '../exports/handlers.ts';
import { identityHandlers } from '../identity/handlers.ts';
import { documentHandlers } from '../marketplace/documents.ts';
import { paymentHandlers } from '../payments/handlers.ts';
import { profileHandlers } from '../profile/handlers.ts';
import { registerHandlers } from '../register/handlers.ts';
import { screenerHandlers } from '../screener/handlers.ts';
import { saveDesk } from '../settings/desk.ts';
import { settingsHandlers } from '../settings/handlers.ts';
import { settlementHandlers } from '../settlements/handlers.ts';
import { socialHandlers } from '../social/handlers.ts';
import { statementHandlers } from '../statement/handlers.ts';
import type { Terminal } from '../terminal.ts';
import { updateHandlers } from '../updates/handlers.ts';
import { windowHandlers } from '../windows/handlers.ts';
import type { Handlers } from './handlers.ts';

function terminalHandlers(terminal: Terminal): Handlers<'terminal' | 'preferences'> {
  const { state, connection, membership } = terminal;
  return {
    'terminal.state': () => state.now,
    'terminal.painted'() {
      terminal.platform.painted?.();
      return null;
    },
    async 'terminal.reconnect'() {
      await connection.probe();
      return null;
    },
    'terminal.dismissNotice'({ id }) {
      state.dismiss(id);
      return null;
    },
    async 'terminal.copy'({ text }) {
      await terminal.platform.copy(text);
      return null;
    },
    'preferences.saveDesk'(change) {
      saveDesk(terminal, change);
      return null;
    },
    'preferences.update'(change) {
      terminal.prefer(change);
      if (change.language && membership.account)
        void attempt('Saving the language', membership.account.language.choose(change.language));
      return null;
    },
  };
}

export function allHandlers(terminal: Terminal): Handlers {
  return {
    ...terminalHandlers(terminal),
    ...accountHandlers(terminal),
    ...profileHandlers(terminal),
    ...identityHandlers(terminal),
    ...bookHandlers(terminal),
    ...copyHandlers(terminal),
    ...registerHandlers(terminal),
    ...returnsHandlers(terminal),
    ...benchmarkHandlers(terminal),
    ...statementHandlers(terminal),
    ...alertHandlers(terminal),
    ...chartHandlers(terminal),
    ...screenerHandlers(terminal),
    ...paymentHandlers(terminal),
    ...settingsHandlers(terminal),
    ...socialHandlers(terminal),
    ...certificateHandlers(terminal),
    ...settlementHandlers(terminal),
    ...documentHandlers(terminal),
    ...evidenceHandlers(terminal),
    ...exportHandlers(terminal),
    ...updateHandlers(terminal),
    ...windowHandlers(terminal),
  };
}
