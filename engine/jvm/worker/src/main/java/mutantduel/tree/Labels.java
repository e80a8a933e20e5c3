package mutantduel.tree;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SimpleTreeVisitor;
import com.sun.source.util.TreeScanner;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** What tells a node from others of its kind, apart from its children: a name, a value or an operator. */
final class Labels extends SimpleTreeVisitor<Object, Void> {
    private static final Map<Tree.Kind, String> OPERATORS = new EnumMap<>(Tree.Kind.class);

    static {
        String[] binary = {"MULTIPLY *",
                           "DIVIDE /",
                           "REMAINDER %",
                           "PLUS +",
                           "MINUS -",
                           "LEFT_SHIFT <<",
                           "RIGHT_SHIFT >>",
                           "UNSIGNED_RIGHT_SHIFT >>>",
                           "AND &",
                           "XOR ^",
                           "OR |"};
        String[] others = {"LESS_THAN <",
                           "GREATER_THAN >",
                           "LESS_THAN_EQUAL <=",
                           "GREATER_THAN_EQUAL >=",
                           "EQUAL_TO ==",
                           "NOT_EQUAL_TO !=",
                           "CONDITIONAL_AND &&",
                           "CONDITIONAL_OR ||",
                           "POSTFIX_INCREMENT x++",
                           "POSTFIX_DECREMENT x--",
                           "PREFIX_INCREMENT ++x",
                           "PREFIX_DECREMENT --x",
                           "UNARY_PLUS +x",
                           "UNARY_MINUS -x",
                           "BITWISE_COMPLEMENT ~x",
                           "LOGICAL_COMPLEMENT !x",
                           "EXTENDS_WILDCARD extends",
                           "SUPER_WILDCARD super"};
        for (String row : binary) {
            addOperator(row);
            addOperator(row.replace(" ", "_ASSIGNMENT ") + "=");
        }
        for (String row : others) {
            addOperator(row);
        }
    }

    private static void addOperator(String row) {
        String[] parts = row.split(" ");
        OPERATORS.put(Tree.Kind.valueOf(parts[0]), parts[1]);
    }

    String of(Tree tree) {
        return Objects.toString(tree.accept(this, null), "");
    }

    @Override
    protected Object defaultAction(Tree tree, Void unused) {
        return OPERATORS.get(tree.getKind());
    }

    @Override
    public Object visitIdentifier(IdentifierTree tree, Void unused) {
        return tree.getName();
    }

    @Override
    public Object visitMemberSelect(MemberSelectTree tree, Void unused) {
        return tree.getIdentifier();
    }

    @Override
    public Object visitMemberReference(MemberReferenceTree tree, Void unused) {
        return tree.getName();
    }

    @Override
    public Object visitLiteral(LiteralTree tree, Void unused) {
        return String.valueOf(tree.getValue());
    }

    @Override
    public Object visitPrimitiveType(PrimitiveTypeTree tree, Void unused) {
        return tree;
    }

    @Override
    public Object visitClass(ClassTree tree, Void unused) {
        return tree.getSimpleName();
    }

    @Override
    public Object visitMethod(MethodTree tree, Void unused) {
        return tree.getName();
    }

    @Override
    public Object visitVariable(VariableTree tree, Void unused) {
        return tree.getName();
    }

    @Override
    public Object visitTypeParameter(TypeParameterTree tree, Void unused) {
        return tree.getName();
    }

    @Override
    public Object visitLabeledStatement(LabeledStatementTree tree, Void unused) {
        return tree.getLabel();
    }

    @Override
    public Object visitBreak(BreakTree tree, Void unused) {
        return tree.getLabel();
    }

    @Override
    public Object visitContinue(ContinueTree tree, Void unused) {
        return tree.getLabel();
    }

    /**
     * `case null, default` has an operand too. JDK 17 has no trees for labels, so there `default` is a case without
     * any.
     */
    @Override
    public Object visitCase(CaseTree tree, Void unused) {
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
        return isDefault[0] ? "default" : null;
    }

    @Override
    public Object visitImport(ImportTree tree, Void unused) {
        return tree.isStatic() ? "static" : null;
    }

    @Override
    public Object visitBlock(BlockTree tree, Void unused) {
        return tree.isStatic() ? "static" : null;
    }
}
