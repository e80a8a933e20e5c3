package mutantduel.junit;

import java.util.Set;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;

/**
 * Keeps Jupiter from running single tests, rows of parameterized tests and dynamic tests. Jupiter loads it as a
 * service.
 */
public final class LeftOutTests implements ExecutionCondition, InvocationInterceptor {
    private static Set<String> keys = Set.of();

    /** Takes the unique ids for the next run. */
    public static void set(Set<String> leftOut) {
        keys = leftOut;
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return context.getTestMethod().isPresent() && keys.contains(context.getUniqueId())
            ? ConditionEvaluationResult.disabled("left out")
            : ConditionEvaluationResult.enabled(null);
    }

    @Override
    public void interceptDynamicTest(Invocation<Void> invocation, DynamicTestInvocationContext test,
                                     ExtensionContext context) throws Throwable {
        if (keys.contains(context.getUniqueId())) {
            invocation.skip();
        } else {
            invocation.proceed();
        }
    }
}
