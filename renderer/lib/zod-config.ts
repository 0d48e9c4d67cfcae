import { z } from 'zod';

// The content security policy forbids eval, which zod tries when a schema is built: import this first.
z.config({ jitless: true });
