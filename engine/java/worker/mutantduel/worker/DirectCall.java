package mutantduel.worker;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.internal.MethodSorter;
import org.junit.jupiter.api.DisplayName;

/**
 * A test class of which JUnit would do no more than call each test method on a new instance. Doing just that takes a
 * fraction of JUnit's time. Whatever is thrown counts as a failure, even an assumption: it is for JUnit to tell.
 */
record DirectCall(Constructor<?> constructor, List<Method> methods) {
    /** Null if the class asks more of JUnit. */
    static DirectCall of(Class<?> test, int junit) {
        Constructor<?>[] constructors = test.getDeclaredConstructors();
        if (!standsAlone(test) || constructors.length != 1 || constructors[0].getParameterCount() > 0 ||
            !marksOf(constructors[0]).isEmpty()) {
            return null;
        }
        List<Method> methods = new ArrayList<>();
        // Both versions of JUnit run methods in this order.
        for (Method method : MethodSorter.getDeclaredMethods(test)) {
            List<Annotation> marks = marksOf(method);
            if (marks.isEmpty()) {
                continue;
            }
            if (marks.size() > 1 || !isBareTest(marks.get(0), junit) || !isCallable(method)) {
                return null;
            }
            methods.add(method);
        }
        return new DirectCall(constructors[0], methods);
    }

    void run(JUnit.Report report) throws ReflectiveOperationException {
        constructor.setAccessible(true);
        for (Method method : methods) {
            method.setAccessible(true);
            report.started++;
            try {
                method.invoke(constructor.newInstance());
            } catch (InvocationTargetException e) {
                report.fail(e.getCause());
            }
            // As JUnit does between tests.
            Thread.interrupted();
        }
    }

    /** It inherits nothing, and has no extension, rule or nested test. */
    private static boolean standsAlone(Class<?> test) {
        boolean alone = test.getSuperclass() == Object.class && test.getInterfaces().length == 0;
        for (Field field : test.getDeclaredFields()) {
            alone &= marksOf(field).isEmpty();
        }
        for (Class<?> member : test.getDeclaredClasses()) {
            alone &= Modifier.isStatic(member.getModifiers());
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
