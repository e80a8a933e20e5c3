package mutantduel.junit;

import java.util.function.Predicate;
import mutantduel.junit.Framework.Place;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Passes on the events of the JUnit Platform. A test's key is its unique id. */
class PlatformListener implements TestExecutionListener {
    private final Framework.Events events;
    private final Predicate<ClassSource> sharesInstance;
    private TestIdentifier running;

    PlatformListener(Framework.Events events, Predicate<ClassSource> sharesInstance) {
        this.events = events;
        this.sharesInstance = sharesInstance;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        if (events.leavesOut(node.getUniqueId())) {
            return;
        }
        if (node.isTest()) {
            events.caseStarted();
        }
        TestSource source = node.getSource().orElse(null);
        if (running == null && (source instanceof MethodSource || node.isTest())) {
            running = node;
            events.started(node.getUniqueId(), source instanceof MethodSource method
                                                   ? method.getClassName() + "." + method.getMethodName()
                                                   : node.getDisplayName());
            if (node.getUniqueId().contains("[engine:jqwik]")) {
                events.usesRandomness();
            }
        } else if (running == null && source instanceof ClassSource type && sharesInstance.test(type)) {
            events.sharesInstance();
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        events.unpassed(() -> placeOf(node), null);
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            executionSkipped(node, "");
        } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            events.unpassed(() -> placeOf(node), result.getThrowable().orElseGet(AssertionError::new));
        }
        if (node.equals(running)) {
            running = null;
            events.finished();
        }
    }

    private static Place placeOf(TestIdentifier node) {
        Object source = node.getSource().orElse(null);
        if (source instanceof MethodSource method) {
            boolean isCase = node.getUniqueIdObject().getLastSegment().getValue().startsWith("#");
            return new Place(method.getJavaMethod().getDeclaringClass().getName(), method.getMethodName(),
                             node.getUniqueId(), isCase ? node.getDisplayName() : "");
        }
        return new Place(source instanceof ClassSource type ? type.getClassName() : "", "", node.getUniqueId(), "");
    }
}
