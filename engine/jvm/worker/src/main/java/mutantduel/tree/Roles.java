package mutantduel.tree;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SimpleTreeVisitor;

/** Visits a parent and names the part that a child plays in it. The names are those of `Role` in syntax_tree.h. */
final class Roles extends SimpleTreeVisitor<String, Tree> {
    private static final String OPERAND = "operand";

    Roles() {
        super(OPERAND);
    }

    /** What follows `when` in a case, or null. JDKs before 21 have no such method. */
    private static Tree guardOf(CaseTree branch) {
        try {
            return Runtime.version().feature() < 21 ? null : (Tree)CaseTree.class.getMethod("getGuard").invoke(branch);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    String of(Tree child, Tree parent) {
        if (child instanceof AnnotationTree) {
            return "annotation";
        }
        if (child instanceof CaseTree) {
            return "case";
        }
        if (child instanceof CatchTree) {
            return "catch";
        }
        if (parent.getKind().name().equals("DECONSTRUCTION_PATTERN")) {
            return child instanceof PatternTree ? OPERAND : "type";
        }
        return child.getKind() == Tree.Kind.TYPE_PARAMETER ? "type-parameter" : parent.accept(this, child);
    }

    @Override
    public String visitCompilationUnit(CompilationUnitTree unit, Tree child) {
        return child instanceof ClassTree ? "member" : "header";
    }

    @Override
    public String visitClass(ClassTree type, Tree child) {
        boolean member = child instanceof MethodTree || child instanceof StatementTree;
        return member ? "member" : "type";
    }

    @Override
    public String visitMethod(MethodTree method, Tree child) {
        if (child instanceof VariableTree) {
            return "parameter";
        }
        if (child == method.getReturnType()) {
            return "type";
        }
        return child == method.getBody() ? "body" : child == method.getDefaultValue() ? "initializer" : "throws";
    }

    @Override
    public String visitVariable(VariableTree variable, Tree child) {
        return child == variable.getInitializer() ? "initializer" : "type";
    }

    @Override
    public String visitBlock(BlockTree block, Tree child) {
        return "statement";
    }

    @Override
    public String visitCase(CaseTree branch, Tree child) {
        if (child == branch.getBody()) {
            return "body";
        }
        return child instanceof StatementTree ? "statement" : child == guardOf(branch) ? "condition" : OPERAND;
    }

    @Override
    public String visitIf(IfTree branch, Tree child) {
        return child == branch.getCondition() ? "condition" : child == branch.getThenStatement() ? "body" : "else";
    }

    @Override
    public String visitWhileLoop(WhileLoopTree loop, Tree child) {
        return child == loop.getCondition() ? "condition" : "body";
    }

    @Override
    public String visitDoWhileLoop(DoWhileLoopTree loop, Tree child) {
        return child == loop.getCondition() ? "condition" : "body";
    }

    @Override
    public String visitForLoop(ForLoopTree loop, Tree child) {
        if (child == loop.getCondition()) {
            return "condition";
        }
        return child == loop.getStatement() ? "body" : loop.getUpdate().contains(child) ? "update" : "initializer";
    }

    @Override
    public String visitEnhancedForLoop(EnhancedForLoopTree loop, Tree child) {
        return child == loop.getStatement() ? "body" : child == loop.getVariable() ? "parameter" : OPERAND;
    }

    @Override
    public String visitLabeledStatement(LabeledStatementTree labeled, Tree child) {
        return "body";
    }

    @Override
    public String visitSynchronized(SynchronizedTree guarded, Tree child) {
        return child == guarded.getBlock() ? "body" : OPERAND;
    }

    @Override
    public String visitTry(TryTree attempt, Tree child) {
        return child == attempt.getBlock() ? "body" : child == attempt.getFinallyBlock() ? "finally" : "initializer";
    }

    @Override
    public String visitCatch(CatchTree handler, Tree child) {
        return child == handler.getBlock() ? "body" : "parameter";
    }

    @Override
    public String visitLambdaExpression(LambdaExpressionTree lambda, Tree child) {
        return child == lambda.getBody() ? "body" : "parameter";
    }

    @Override
    public String visitMethodInvocation(MethodInvocationTree call, Tree child) {
        return child == call.getMethodSelect()    ? "callee"
        : call.getTypeArguments().contains(child) ? "type"
                                                  : "argument";
    }

    @Override
    public String visitNewClass(NewClassTree creation, Tree child) {
        if (child == creation.getClassBody()) {
            return "member";
        }
        if (child == creation.getEnclosingExpression()) {
            return OPERAND;
        }
        return creation.getArguments().contains(child) ? "argument" : "type";
    }

    @Override
    public String visitNewArray(NewArrayTree creation, Tree child) {
        return child == creation.getType()         ? "type"
        : creation.getDimensions().contains(child) ? OPERAND
                                                   : "initializer";
    }

    @Override
    public String visitTypeCast(TypeCastTree cast, Tree child) {
        return child == cast.getType() ? "type" : OPERAND;
    }

    @Override
    public String visitInstanceOf(InstanceOfTree test, Tree child) {
        return child == test.getExpression() ? OPERAND : "type";
    }

    @Override
    public String visitAnnotation(AnnotationTree annotation, Tree child) {
        return child == annotation.getAnnotationType() ? "type" : "argument";
    }
}
