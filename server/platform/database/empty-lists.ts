import {
  OperatorNode,
  PostgresDialect,
  PostgresQueryCompiler,
  type QueryCompiler,
  PrimitiveValueListNode,
  type BinaryOperationNode,
} from 'kysely';

class EmptyListCompiler extends PostgresQueryCompiler {
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { operator, rightOperand: list } = node;
    if (OperatorNode.is(operator) && PrimitiveValueListNode.is(list) && list.values.length === 0)
      this.append(operator.operator === 'not in' ? 'true' : 'false');
    else super.visitBinaryOperation(node);
  }
}

/** Reads `x in ()` as SQLite does, where PostgreSQL would see a syntax error. */
export class EmptyListDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new EmptyListCompiler();
  }
}
