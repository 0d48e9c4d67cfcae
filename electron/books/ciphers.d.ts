// The package is better-sqlite3 with ciphers, and its `exports` hide its own copy of the types.
declare module 'better-sqlite3-multiple-ciphers' {
  export { default } from 'better-sqlite3';
}
