// The content security policy forbids eval, which zod tries when a schema is built. Zod reads this when it loads.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
