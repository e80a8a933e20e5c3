package mutantduel.tree;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.EnumMap;
import java.util.Map;

/** A node's name, value or operator: all that tells it from other nodes of its kind, apart from its children. */
final class Labels {
    private static final Map<Tree.Kind, String> OPERATORS = new EnumMap<>(Tree.Kind.class);

    static {
        String assigning = "MULTIPLY *,DIVIDE /,REMAINDER %,PLUS +,MINUS -,LEFT_SHIFT <<,RIGHT_SHIFT >>,"
                           + "UNSIGNED_RIGHT_SHIFT >>>,AND &,XOR ^,OR |,";
        String others = "LESS_THAN <,GREATER_THAN >,LESS_THAN_EQUAL <=,GREATER_THAN_EQUAL >=,EQUAL_TO ==,"
                        + "NOT_EQUAL_TO !=,CONDITIONAL_AND &&,CONDITIONAL_OR ||,POSTFIX_INCREMENT x++,"
                        +
                        "POSTFIX_DECREMENT x--,PREFIX_INCREMENT ++x,PREFIX_DECREMENT --x,UNARY_PLUS +x,UNARY_MINUS -x,"
                        + "BITWISE_COMPLEMENT ~x,LOGICAL_COMPLEMENT !x,EXTENDS_WILDCARD extends,SUPER_WILDCARD super";
        for (String row : (assigning + assigning.replace(" ", "_ASSIGNMENT ").replace(",", "=,") + others).split(",")) {
            OPERATORS.put(Tree.Kind.valueOf(row.split(" ")[0]), row.split(" ")[1]);
        }
    }

    private Labels() {}

    /** Null if the node has no label. */
    static Object of(Tree tree) {
        switch (tree.getKind()) {
        case IDENTIFIER:
            return ((IdentifierTree)tree).getName();
        case MEMBER_SELECT:
            return ((MemberSelectTree)tree).getIdentifier();
        case MEMBER_REFERENCE:
            return ((MemberReferenceTree)tree).getName();
        case PRIMITIVE_TYPE:
            return tree;
        case CLASS, INTERFACE, ENUM, RECORD, ANNOTATION_TYPE:
            return ((ClassTree)tree).getSimpleName();
        case METHOD:
            return ((MethodTree)tree).getName();
        case VARIABLE:
            return ((VariableTree)tree).getName();
        case TYPE_PARAMETER:
            return ((TypeParameterTree)tree).getName();
        case LABELED_STATEMENT:
            return ((LabeledStatementTree)tree).getLabel();
        case BREAK:
            return ((BreakTree)tree).getLabel();
        case CONTINUE:
            return ((ContinueTree)tree).getLabel();
        case CASE:
            return isDefault((CaseTree)tree) ? "default" : null;
        case IMPORT:
            return ((ImportTree)tree).isStatic() ? "static" : null;
        case BLOCK:
            return ((BlockTree)tree).isStatic() ? "static" : null;
        default:
            return tree instanceof LiteralTree literal ? "" + literal.getValue() : OPERATORS.get(tree.getKind());
        }
    }

    /** `case null, default` has an operand too. JDK 17 has no trees for labels, so there `default` has no operand. */
    private static boolean isDefault(CaseTree tree) {
        boolean[] isDefault = {tree.getExpressions().isEmpty()};
        tree.accept(new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree child, Void none) {
                if (child != null && child.getKind().name().endsWith("_CASE_LABEL")) {
                    isDefault[0] = child.getKind().name().equals("DEFAULT_CASE_LABEL");
                }
                return null;
            }
        }, null);
        return isDefault[0];
    }
}
