package mutantduel.game;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.Before;
import org.junit.internal.AssumptionViolatedException;
import org.junit.internal.MethodSorter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.opentest4j.TestAbortedException;

/**
 * A test class of which JUnit would do no more than call each test method on a new instance, after one set-up method
 * at most. Doing just that takes a fraction of JUnit's time. It ends at the first failure.
 */
record DirectCall(Constructor<?> constructor, List<Method> setUp, List<Method> methods, int junit) {
    /** Null if the class asks more of JUnit. */
    static DirectCall of(Class<?> test, int junit) {
        Constructor<?>[] constructors = test.getDeclaredConstructors();
        if (!standsAlone(test) || constructors.length != 1 || constructors[0].getParameterCount() > 0 ||
            !marksOf(constructors[0]).isEmpty()) {
            return null;
        }
        List<Method> setUp = new ArrayList<>();
        List<Method> methods = new ArrayList<>();
        // Both versions of JUnit run methods in this order.
        for (Method method : MethodSorter.getDeclaredMethods(test)) {
            List<Annotation> marks = marksOf(method);
            if (marks.isEmpty()) {
                continue;
            }
            boolean setsUp = marks.get(0).annotationType() == (junit == 4 ? Before.class : BeforeEach.class);
            if (marks.size() > 1 || !(setsUp || isBareTest(marks.get(0), junit)) || !isCallable(method)) {
                return null;
            }
            method.setAccessible(true);
            (setsUp ? setUp : methods).add(method);
        }
        return setUp.size() > 1 ? null : new DirectCall(constructors[0], setUp, methods, junit);
    }

    void run(JUnit.Report report) throws ReflectiveOperationException {
        constructor.setAccessible(true);
        for (Method method : methods) {
            report.started++;
            try {
                Object instance = constructor.newInstance();
                for (Method first : setUp) {
                    first.invoke(instance);
                }
                method.invoke(instance);
            } catch (InvocationTargetException e) {
                if (!isFailedAssumption(e.getCause())) {
                    report.fail(e.getCause());
                    return;
                }
                report.skipped = true;
            }
            // As JUnit does between tests.
            Thread.interrupted();
        }
    }

    private boolean isFailedAssumption(Throwable thrown) {
        return thrown instanceof AssumptionViolatedException || (junit == 5 && thrown instanceof TestAbortedException);
    }

    /** It inherits nothing, and has no extension, rule or nested test. */
    private static boolean standsAlone(Class<?> test) {
        boolean alone = test.getSuperclass() == Object.class && test.getInterfaces().length == 0;
        for (Field field : test.getDeclaredFields()) {
            alone &= marksOf(field).isEmpty();
        }
        for (Class<?> member : test.getDeclaredClasses()) {
            alone &= Modifier.isStatic(member.getModifiers()) && !JUnit.hasJupiterTests(member);
        }
        return alone && marksOf(test).isEmpty();
    }

    /** The annotations that may change how a test is run. */
    private static List<Annotation> marksOf(AnnotatedElement element) {
        List<Annotation> marks = new ArrayList<>(List.of(element.getDeclaredAnnotations()));
        marks.removeIf(DisplayName.class ::isInstance);
        return marks;
    }

    private static boolean isBareTest(Annotation mark, int junit) {
        if (mark instanceof org.junit.Test old) {
            return junit == 4 && old.expected() == org.junit.Test.None.class && old.timeout() == 0;
        }
        return junit == 5 && mark instanceof org.junit.jupiter.api.Test;
    }

    private static boolean isCallable(Method method) {
        return method.getReturnType() == void.class && method.getParameterCount() == 0 &&
            (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0;
    }
}
