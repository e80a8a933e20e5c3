package mutantduel.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A project's own test framework. Its adapter is linked against the project's jars, in whatever version they have. */
public interface ProjectFramework extends Framework {
    String SUITE = "org.junit.platform.suite.api.Suite";
    /** The start of an annotation as text. Either version of JUnit may run the other's suites. */
    Pattern COLLECTOR = Pattern.compile(
        "@" + SUITE + "\\(|@org.junit.runner.RunWith\\(.*\\.(Suite|Enclosed|Categories|JUnitPlatform)\\.class");

    /** See `TestFilter` in suite_setup.h. */
    record Filter(List<String> tags, List<String> excludedTags, List<String> engines, List<String> excludedEngines,
                  List<String> methods, List<String> excludedMethods) {
        public boolean allowsMethod(String name) {
            return (methods.isEmpty() || methods.stream().anyMatch(name::matches)) &&
                excludedMethods.stream().noneMatch(name::matches);
        }
    }

    /** Decides which tests of a class run, where no keys are given. */
    interface Selection {
        Filter filter();

        /** False if the filter of methods refuses the test, or another class or framework has run it. */
        boolean selects(String type, String method);
    }

    /** The class has tests, but the class path lacks the engine that runs them. */
    final class MissingEngine extends RuntimeException { private static final long serialVersionUID = 1; }

    /** Whether the class is worth running. */
    boolean mayHaveTests(Class<?> type);

    /**
     * Whether the class only lists other classes, and so adds nothing to tests that have run without it. Annotated
     * members and configuration parameters prepare a suite's tests, which may then behave differently.
     */
    static boolean onlyCollects(Class<?> type) {
        List<String> annotations = Stream.of(type.getAnnotations()).map(Annotation::toString).toList();
        return annotations.stream().anyMatch(text -> COLLECTOR.matcher(text).lookingAt()) &&
            annotations.stream().noneMatch(text -> text.contains(".ConfigurationParameter")) &&
            membersOf(type).stream().allMatch(member -> member.getAnnotations().length == 0);
    }

    /** An inner class runs as part of its outer one, and an abstract class as part of its subclasses. */
    static boolean runsByItself(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers()) &&
            (type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers()));
    }

    /** The methods and fields of a class and of its superclasses. */
    static List<AnnotatedElement> membersOf(Class<?> type) {
        List<AnnotatedElement> members = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
            members.addAll(List.of(each.getDeclaredMethods()));
            members.addAll(List.of(each.getDeclaredFields()));
        }
        return members;
    }

    /** The names of an element's annotations, of their annotations, and so on. */
    static Set<String> annotationsOf(AnnotatedElement element) {
        Set<String> names = new HashSet<>();
        List<AnnotatedElement> open = new ArrayList<>(List.of(element));
        for (int next = 0; next < open.size(); next++) {
            Stream.of(open.get(next).getAnnotations())
                .map(Annotation::annotationType)
                .filter(type -> names.add(type.getName()))
                .forEach(open::add);
        }
        return names;
    }
}
