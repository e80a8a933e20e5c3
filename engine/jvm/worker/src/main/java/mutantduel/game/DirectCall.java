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
import java.util.Set;
import java.util.stream.Stream;
import mutantduel.junit.Jupiter;
import org.junit.Before;
import org.junit.internal.AssumptionViolatedException;
import org.junit.internal.MethodSorter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.opentest4j.TestAbortedException;

/**
 * A test class of which JUnit would do no more than call each test method on a new instance, after one set-up method
 * at most. Doing just that takes a fraction of JUnit's time. It ends at the first failure.
 */
record DirectCall(Constructor<?> constructor, List<Method> setUp, List<Method> methods, boolean isJUnit4) {
    /** Null if the class needs more of JUnit than that. */
    static DirectCall of(Class<?> test, boolean isJUnit4, Set<String> leftOut) {
        Constructor<?>[] constructors = test.getDeclaredConstructors();
        if (!standsAlone(test) || constructors.length != 1 || constructors[0].getParameterCount() > 0 ||
            !annotationsOf(constructors[0]).isEmpty()) {
            return null;
        }
        List<Method> setUp = new ArrayList<>();
        List<Method> methods = new ArrayList<>();
        // Both versions of JUnit run methods in this order.
        for (Method method : MethodSorter.getDeclaredMethods(test)) {
            List<Annotation> annotations = annotationsOf(method);
            if (annotations.isEmpty()) {
                continue;
            }
            boolean setsUp = annotations.get(0).annotationType() == (isJUnit4 ? Before.class : BeforeEach.class);
            if (annotations.size() > 1 || !(setsUp || isBareTest(annotations.get(0), isJUnit4)) ||
                !isCallable(method)) {
                return null;
            }
            method.setAccessible(true);
            if (!leftOut.contains(keyOf(method, isJUnit4))) {
                (setsUp ? setUp : methods).add(method);
            }
        }
        return setUp.size() > 1 ? null : new DirectCall(constructors[0], setUp, methods, isJUnit4);
    }

    void run(TestRunner report) throws ReflectiveOperationException {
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
                    report.failure = e.getCause();
                    return;
                }
                report.skipped = true;
            }
            // As JUnit does between tests.
            Thread.interrupted();
        }
    }

    /** As `Vintage` and `Jupiter` name a plain test. */
    private static String keyOf(Method test, boolean isJUnit4) {
        return isJUnit4 ? test.getName()
                        : "[engine:junit-jupiter]/[class:" + test.getDeclaringClass().getName() +
                              "]/[method:" + test.getName() + "()]";
    }

    private boolean isFailedAssumption(Throwable thrown) {
        return thrown instanceof AssumptionViolatedException || (!isJUnit4 && thrown instanceof TestAbortedException);
    }

    /** It inherits nothing, and has no extension, rule or nested test. */
    private static boolean standsAlone(Class<?> test) {
        boolean alone = test.getSuperclass() == Object.class && test.getInterfaces().length == 0;
        for (Field field : test.getDeclaredFields()) {
            alone &= annotationsOf(field).isEmpty();
        }
        for (Class<?> member : test.getDeclaredClasses()) {
            alone &= Modifier.isStatic(member.getModifiers()) && !hasJupiterTests(member);
        }
        return alone && annotationsOf(test).isEmpty();
    }

    private static boolean hasJupiterTests(Class<?> type) {
        return Jupiter.withStaticMembers(type)
            .flatMap(each -> Stream.of(each.getDeclaredMethods()))
            .anyMatch(method -> AnnotationSupport.isAnnotated(method, Testable.class));
    }

    /** The annotations that may change how a test is run. */
    private static List<Annotation> annotationsOf(AnnotatedElement element) {
        List<Annotation> annotations = new ArrayList<>(List.of(element.getDeclaredAnnotations()));
        annotations.removeIf(DisplayName.class ::isInstance);
        return annotations;
    }

    private static boolean isBareTest(Annotation annotation, boolean isJUnit4) {
        if (annotation instanceof org.junit.Test old) {
            return isJUnit4 && old.expected() == org.junit.Test.None.class && old.timeout() == 0;
        }
        return !isJUnit4 && annotation instanceof org.junit.jupiter.api.Test;
    }

    private static boolean isCallable(Method method) {
        return method.getReturnType() == void.class && method.getParameterCount() == 0 &&
            (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0;
    }
}
