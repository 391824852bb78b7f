// The mutants of a source file: each swaps one operator, changes one condition or removes one statement.

import ts from "typescript";

export interface Mutant {
  readonly path: string;
  readonly line: number;
  /** The range of the source text that `replacement` replaces. */
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

const OPERATOR_PAIRS = [
  ["<", "<="],
  [">", ">="],
  ["===", "!=="],
  ["+", "-"],
  ["*", "/"],
  ["&&", "||"],
  ["+=", "-="],
];
const SWAPPED_OPERATORS = new Map(OPERATOR_PAIRS.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));

/** Returns the part of `node` to replace and its replacement, if `node` has a mutant. */
function findReplacement(node: ts.Node): [ts.Node, string] | undefined {
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [node, "false"];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return [node, "true"];
  if (ts.isIfStatement(node)) return [node.expression, "false"];
  if (ts.isConditionalExpression(node)) return [node.condition, `!(${node.condition.getText()})`];
  if (ts.isExpressionStatement(node) && !node.getText().startsWith("super(")) return [node, ";"];
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
    return [node, node.operand.getText()];
  if (!ts.isBinaryExpression(node)) return undefined;
  const operator = SWAPPED_OPERATORS.get(node.operatorToken.getText());
  return operator === undefined ? undefined : [node.operatorToken, operator];
}

export function listMutants(path: string, source: string): Mutant[] {
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const mutants: Mutant[] = [];
  const visitNode = (node: ts.Node): void => {
    if (ts.isLiteralTypeNode(node)) return;
    const [target, replacement] = findReplacement(node) ?? [];
    if (target && replacement) {
      const start = target.getStart();
      const line = file.getLineAndCharacterOfPosition(start).line + 1;
      mutants.push({ path, line, start, end: target.end, replacement });
    }
    node.forEachChild(visitNode);
  };
  visitNode(file);
  return mutants;
}
