package mutantduel.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a mutant as class folders that need nothing of the worker, so that any JVM can run it. */
final class MutantExport {
    /** For each switch, the folder and the top-level class that hold it. */
    private final Map<Integer, Path> owners = new HashMap<>();

    /** Copies the folders that the mutant changes to `input.target`. Returns the options that give `java` its paths. */
    List<String> write(SuiteRunner.Input input) throws IOException {
        Map<String, String> copies = new HashMap<>();
        for (Map.Entry<String, byte[]> changed : classesOf(input).entrySet()) {
            String outer = topLevelOf(changed.getKey()) + ".class";
            String folder = input.classPath()
                                .entries()
                                .stream()
                                .filter(each -> Files.exists(Path.of(each, outer)))
                                .findFirst()
                                .orElse(input.classPath().plain().get(0));
            if (!copies.containsKey(folder)) {
                copies.put(folder, copy(Path.of(folder), Path.of(input.target(), String.valueOf(copies.size()))));
            }
            Path file = Path.of(copies.get(folder), changed.getKey());
            Files.createDirectories(file.getParent());
            Files.write(file, changed.getValue());
        }
        ClassPath path = input.classPath().withFolders(folder -> copies.getOrDefault(folder, folder));
        return path.javaModule().isEmpty() ? List.of("-cp", ModulePath.joined(path.entries()))
                                           : new ModulePath(path).options();
    }

    /** The class files that differ from the plain ones, by their paths in a folder. */
    private Map<String, byte[]> classesOf(SuiteRunner.Input input) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        if (input.mutant() >= 0 && owners.isEmpty()) {
            findSwitches(input.classes());
        }
        for (String folder : input.classes()) {
            for (String file : ClassFiles.in(folder)) {
                if (input.temporary()) {
                    classes.put(file, Files.readAllBytes(Path.of(folder, file)));
                } else if (Path.of(folder, topLevelOf(file)).equals(owners.get(input.mutant()))) {
                    classes.put(file, ClassFiles.edited(Files.readAllBytes(Path.of(folder, file)),
                                                        type -> Switches.fix(type, input.mutant())));
                }
            }
        }
        return classes;
    }

    /** A class and its nested classes are replaced together, since a switch may renumber the anonymous ones. */
    private static String topLevelOf(String file) {
        return file.replaceFirst("(?<=[^/])(\\$[^/]*)?\\.class$", "");
    }

    private void findSwitches(List<String> folders) throws IOException {
        for (String folder : folders) {
            for (String file : ClassFiles.in(folder)) {
                Switches.in(ClassFiles.read(Files.readAllBytes(Path.of(folder, file))))
                    .forEach(each -> owners.put(each.number(), Path.of(folder, topLevelOf(file))));
            }
        }
    }

    private static String copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to.toString();
    }
}
