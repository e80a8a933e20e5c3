package mutantduel.tree;

import com.sun.source.tree.*;

/** Names the part that a child plays in its parent. The names are those of `Role` in syntax_tree.h. */
final class Roles {
    static final String OPERAND = "operand";

    private Roles() {}

    static String of(Tree child, Tree parent) {
        switch (child.getKind()) {
        case ANNOTATION, TYPE_ANNOTATION:
            return "annotation";
        case CASE:
            return "case";
        case CATCH:
            return "catch";
        case TYPE_PARAMETER:
            return "type-parameter";
        default:
            return byParent(child, parent);
        }
    }

    private static String byParent(Tree child, Tree parent) {
        switch (parent.getKind()) {
        case COMPILATION_UNIT:
            return child instanceof ClassTree ? "member" : "header";
        case CLASS, INTERFACE, ENUM, RECORD, ANNOTATION_TYPE:
            return child instanceof MethodTree || child instanceof StatementTree ? "member" : "type";
        case METHOD:
            MethodTree method = (MethodTree)parent;
            return child instanceof VariableTree ? "parameter"
            : child == method.getReturnType()    ? "type"
            : child == method.getBody()          ? "body"
            : child == method.getDefaultValue()  ? "initializer"
                                                 : "throws";
        case VARIABLE:
            return child == ((VariableTree)parent).getInitializer() ? "initializer" : "type";
        case BLOCK:
            return "statement";
        case CASE:
            return child == ((CaseTree)parent).getBody() ? "body"
            : child instanceof StatementTree             ? "statement"
            : child == guardOf(parent)                   ? "condition"
                                                         : OPERAND;
        case IF:
            IfTree branch = (IfTree)parent;
            return child == branch.getCondition() ? "condition" : child == branch.getThenStatement() ? "body" : "else";
        case WHILE_LOOP, DO_WHILE_LOOP:
            return child instanceof StatementTree ? "body" : "condition";
        case FOR_LOOP:
            ForLoopTree loop = (ForLoopTree)parent;
            return child == loop.getCondition() ? "condition"
            : child == loop.getStatement()      ? "body"
            : loop.getUpdate().contains(child)  ? "update"
                                                : "initializer";
        case ENHANCED_FOR_LOOP:
            EnhancedForLoopTree each = (EnhancedForLoopTree)parent;
            return child == each.getStatement() ? "body" : child == each.getVariable() ? "parameter" : OPERAND;
        case LABELED_STATEMENT, SYNCHRONIZED:
            return child instanceof StatementTree ? "body" : OPERAND;
        case TRY:
            TryTree tried = (TryTree)parent;
            return child == tried.getBlock() ? "body" : child == tried.getFinallyBlock() ? "finally" : "initializer";
        case CATCH, LAMBDA_EXPRESSION:
            return child instanceof VariableTree ? "parameter" : "body";
        case METHOD_INVOCATION:
            MethodInvocationTree call = (MethodInvocationTree)parent;
            return child == call.getMethodSelect()    ? "callee"
            : call.getTypeArguments().contains(child) ? "type"
                                                      : "argument";
        case NEW_CLASS:
            NewClassTree object = (NewClassTree)parent;
            return child == object.getClassBody()      ? "member"
            : child == object.getEnclosingExpression() ? OPERAND
            : object.getArguments().contains(child)    ? "argument"
                                                       : "type";
        case NEW_ARRAY:
            NewArrayTree array = (NewArrayTree)parent;
            return child == array.getType() ? "type" : array.getDimensions().contains(child) ? OPERAND : "initializer";
        case TYPE_CAST:
            return child == ((TypeCastTree)parent).getType() ? "type" : OPERAND;
        case INSTANCE_OF:
            return child == ((InstanceOfTree)parent).getExpression() ? OPERAND : "type";
        case ANNOTATION, TYPE_ANNOTATION:
            return child == ((AnnotationTree)parent).getAnnotationType() ? "type" : "argument";
        default:
            boolean inRecordPattern = parent.getKind().name().equals("DECONSTRUCTION_PATTERN");
            return inRecordPattern && !(child instanceof PatternTree) ? "type" : OPERAND;
        }
    }

    /** The expression after `when` in a case, or null. JDKs before 21 have no such method. */
    private static Object guardOf(Tree branch) {
        try {
            return Runtime.version().feature() < 21 ? null : CaseTree.class.getMethod("getGuard").invoke(branch);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
