import type { KyselyPlugin, QueryId, RootOperationNode } from 'kysely';

function isWrite(node: RootOperationNode): boolean {
  if (node.kind === 'RawNode') return /^\s*(insert|update|delete)\b/i.test(node.sqlFragments[0] ?? '');
  return /^(Insert|Update|Delete|Merge)QueryNode$/.test(node.kind);
}

/** Throws before any write reaches the database. */
export function refuseWrites(cause: string): KyselyPlugin {
  return {
    transformQuery({ node }) {
      if (isWrite(node)) throw new Error(cause);
      return node;
    },
    transformResult: ({ result }) => Promise.resolve(result),
  };
}

/** Tells whether any write has touched a row. */
export function watchWrites(): KyselyPlugin & { wrote(): boolean } {
  const writes = new WeakSet<QueryId>();
  let touched = false;
  return {
    wrote: () => touched,
    transformQuery({ node, queryId }) {
      if (isWrite(node)) writes.add(queryId);
      return node;
    },
    transformResult({ result, queryId }) {
      if (writes.has(queryId) && (result.numAffectedRows || result.rows.length > 0)) touched = true;
      return Promise.resolve(result);
    },
  };
}
