package mutantduel.analysis;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Splits a class path as Surefire does. The tests' module, the modules that it requires and those that provide their
 * services are named modules. Everything else stays on the class path.
 */
final class ModulePath implements ModuleFinder {
    /** It only describes a module, whose classes the {@link ProjectLoader} finds. */
    private static final class Entry extends ModuleReference {
        final String path;

        Entry(ModuleDescriptor descriptor, String path) {
            super(descriptor, Path.of(path).toUri());
            this.path = path;
        }

        @Override
        public ModuleReader open() {
            throw new UnsupportedOperationException();
        }
    }

    private static final String DESCRIPTOR = "module-info.class";

    private final ClassPath classPath;
    private final Map<String, Entry> modules = new LinkedHashMap<>();
    /** The module that holds the tests. */
    private final String root;
    private final List<String> patches;
    private final Set<String> testPackages;

    ModulePath(ClassPath classPath) throws IOException {
        this.classPath = classPath;
        List<String> tests = classPath.testFolders();
        boolean testsAreModule = !tests.isEmpty() && Files.exists(Path.of(tests.get(0), DESCRIPTOR));
        String home = testsAreModule ? tests.get(0) : classPath.plain().get(0);
        patches = Stream.concat(tests.stream(), classPath.resources().stream())
                      .filter(folder -> !folder.equals(home) && Files.isDirectory(Path.of(folder)))
                      .toList();
        testPackages = packagesIn(tests);
        Set<String> packages = packagesIn(List.of(home));
        packages.addAll(testPackages);
        Entry first;
        try (InputStream stream = Files.newInputStream(Path.of(home, DESCRIPTOR))) {
            first = new Entry(ModuleDescriptor.read(stream, () -> packages), home);
        }
        root = first.descriptor().name();
        add(first, candidatesIn(Stream.concat(classPath.plain().stream(), classPath.libraries().stream()).toList()));
    }

    private static Set<String> packagesIn(List<String> folders) throws IOException {
        Set<String> packages = new TreeSet<>();
        for (String folder : folders) {
            for (String file : ClassFiles.in(folder)) {
                if (file.contains("/") && !file.startsWith("META-INF/")) {
                    packages.add(file.substring(0, file.lastIndexOf('/')).replace('/', '.'));
                }
            }
        }
        return packages;
    }

    private static List<Entry> candidatesIn(List<String> paths) {
        List<Entry> found = new ArrayList<>();
        for (String path : paths) {
            try {
                if (Files.isRegularFile(Path.of(path)) || Files.exists(Path.of(path, DESCRIPTOR))) {
                    ModuleFinder.of(Path.of(path))
                        .findAll()
                        .forEach(each -> found.add(new Entry(each.descriptor(), path)));
                }
            } catch (FindException e) {
                // A jar that cannot be a module stays on the class path.
            }
        }
        return found;
    }

    private void add(Entry module, List<Entry> candidates) {
        ModuleDescriptor user = module.descriptor();
        if (ModuleLayer.boot().findModule(user.name()).isPresent() ||
            modules.putIfAbsent(user.name(), module) != null) {
            return;
        }
        for (Entry each : candidates) {
            if (user.requires().stream().anyMatch(needed -> needed.name().equals(each.descriptor().name())) ||
                each.descriptor().provides().stream().anyMatch(offer -> user.uses().contains(offer.service()))) {
                add(each, candidates);
            }
        }
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(modules.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return Set.copyOf(modules.values());
    }

    /** Makes the classes that a loader is going to define members of the named modules. */
    void defineIn(ClassLoader loader, ClassLoader frameworks) {
        Configuration configuration =
            ModuleLayer.boot().configuration().resolve(this, ModuleFinder.of(), modules.keySet());
        ModuleLayer.Controller control =
            ModuleLayer.defineModules(configuration, List.of(ModuleLayer.boot()), name -> loader);
        for (Module unnamed :
             List.of(loader.getUnnamedModule(), frameworks.getUnnamedModule(), getClass().getModule())) {
            control.layer().modules().forEach(module -> control.addReads(module, unnamed));
            Module tests = control.layer().findModule(root).orElseThrow();
            testPackages.forEach(name -> control.addOpens(tests, name, unnamed));
        }
    }

    /** The same modules as options of `java`. */
    List<String> options() {
        List<String> named = modules.values().stream().map(module -> module.path).toList();
        List<String> rest = new ArrayList<>(classPath.entries());
        rest.removeAll(named);
        rest.removeAll(classPath.testFolders());
        List<String> options =
            new ArrayList<>(List.of("-cp", joined(rest), "--module-path=" + joined(named),
                                    "--add-modules=ALL-MODULE-PATH", "--add-reads=" + root + "=ALL-UNNAMED"));
        if (!patches.isEmpty()) {
            options.add("--patch-module=" + root + "=" + joined(patches));
        }
        // Some parts of JUnit may be named modules while the rest is on the class path.
        List<String> junit = modules.keySet().stream().filter(name -> name.startsWith("org.junit.")).toList();
        String readers = String.join(",", Stream.concat(Stream.of("ALL-UNNAMED"), junit.stream()).toList());
        testPackages.forEach(name -> options.add("--add-opens=" + root + "/" + name + "=" + readers));
        for (String module : junit) {
            modules.get(module).descriptor().packages().forEach(
                name -> options.add("--add-opens=" + module + "/" + name + "=ALL-UNNAMED"));
        }
        return options;
    }

    static String joined(Collection<String> paths) {
        return String.join(File.pathSeparator, paths);
    }
}
