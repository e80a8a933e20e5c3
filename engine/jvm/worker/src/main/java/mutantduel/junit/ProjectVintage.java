package mutantduel.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import junit.framework.TestCase;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.NoTestsRemainException;

/** A project's JUnit 4, with suites and categories. */
public final class ProjectVintage extends Vintage implements ProjectFramework {
    private final Selection selection;

    public ProjectVintage(Selection selection) {
        this.selection = selection;
    }

    @Override
    public boolean mayHaveTests(Class<?> type) {
        if (!ProjectFramework.runsByItself(type)) {
            return false;
        }
        return type.isAnnotationPresent(RunWith.class) || hasSuiteMethod(type) ||
            ProjectFramework.membersOf(type).stream().anyMatch(member
                                                               -> member.isAnnotationPresent(Test.class) ||
                                                                      (TestCase.class.isAssignableFrom(type) &&
                                                                       member instanceof Method method &&
                                                                       method.getName().startsWith("test")));
    }

    private static boolean hasSuiteMethod(Class<?> type) {
        return Stream.of(type.getMethods())
            .anyMatch(method
                      -> method.getName().equals("suite") && Modifier.isStatic(method.getModifiers()) &&
                             junit.framework.Test.class.isAssignableFrom(method.getReturnType()));
    }

    @Override
    Runner runnerOf(Class<?> type, List<String> keys, Events events) throws NoTestsRemainException {
        Runner runner = Request.aClass(type).getRunner();
        Set<String> wanted = new HashSet<>(keys);
        // JUnit reports a class that it cannot run as a test of this name, which no filter may hide.
        only(test
             -> methodOf(test).equals("initializationError") ||
                    (keys.isEmpty() ? isSelected(type, test) : wanted.contains(keyOf(type, test))))
            .apply(runner);
        return runner;
    }

    @Override
    String ownerOf(Class<?> type, Description test) {
        String name = test.getDisplayName();
        int open = name.lastIndexOf('(');
        return open >= 0 && name.endsWith(")") ? name.substring(open + 1, name.length() - 1) : type.getName();
    }

    private boolean isSelected(Class<?> type, Description test) {
        List<String> tags = selection.filter().tags();
        List<String> excluded = selection.filter().excludedTags();
        Set<String> categories = tags.isEmpty() && excluded.isEmpty() ? Set.of() : categoriesOf(type, test);
        return (tags.isEmpty() || tags.stream().anyMatch(categories::contains)) &&
            excluded.stream().noneMatch(categories::contains) && selection.selects(ownerOf(type, test), methodOf(test));
    }

    /** The names of the categories of a test and of its classes, with their supertypes. */
    private Set<String> categoriesOf(Class<?> type, Description test) {
        Set<String> names = new HashSet<>();
        addCategories(test.getAnnotation(Category.class), names);
        addCategories(type.getAnnotation(Category.class), names);
        try {
            addCategories(
                Class.forName(ownerOf(type, test), false, type.getClassLoader()).getAnnotation(Category.class), names);
        } catch (ClassNotFoundException e) {
            // A runner may name its tests after something other than a class.
        }
        return names;
    }

    private static void addCategories(Category annotation, Set<String> names) {
        if (annotation != null) {
            Stream.of(annotation.value()).forEach(category -> addWithSupertypes(category, names));
        }
    }

    private static void addWithSupertypes(Class<?> type, Set<String> names) {
        if (type != null && names.add(type.getName())) {
            addWithSupertypes(type.getSuperclass(), names);
            Stream.of(type.getInterfaces()).forEach(each -> addWithSupertypes(each, names));
        }
    }
}
