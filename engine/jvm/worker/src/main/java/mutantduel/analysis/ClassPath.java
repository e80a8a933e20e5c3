package mutantduel.analysis;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Where the build has a suite's classes; see suite_setup.h. */
record ClassPath(List<String> testFolders, List<String> plain, List<String> resources, List<String> libraries,
                 String javaModule) {
    List<String> entries() {
        return Stream.of(testFolders, plain, resources, libraries).flatMap(List::stream).toList();
    }

    /** The same with other folders in the place of those that hold classes. */
    ClassPath withFolders(UnaryOperator<String> replace) {
        return new ClassPath(testFolders.stream().map(replace).toList(), plain.stream().map(replace).toList(),
                             resources, libraries, javaModule);
    }
}
