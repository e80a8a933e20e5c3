package mutantduel.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.plugin.MojoExecutionException;

/** Writes a line of build_answer.h for each compilation and each run of Surefire, and keeps Surefire from running. */
public final class Describer implements MojoExecutionListener {
    /** A hash of each folder's class files, as the compiler left them. */
    private final Map<Path, Integer> compiled = new ConcurrentHashMap<>();

    @Override
    public void beforeMojoExecution(MojoExecutionEvent event) throws MojoExecutionException {
        Plugin surefire = new Plugin(event.getMojo());
        try {
            if (is(event, "maven-compiler-plugin")) {
                Compilations.raiseDroppedLevels(new Plugin(event.getMojo()));
            }
            if (!is(event, "maven-surefire-plugin") || surefire.isOn("skip") || surefire.isOn("skipTests") ||
                surefire.isOn("skipExec")) {
                return;
            }
            Map<String, Object> suite = Suites.describe(surefire, event.getProject());
            for (Path folder : compiled.keySet()) {
                if (hashOf(folder) != compiled.get(folder)) {
                    suite.put("obstacle", "rewritten-classes");
                }
            }
            write(List.of(1, suite));
            surefire.call("setSkipTests", true);
        } catch (Exception e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    @Override
    public void afterMojoExecutionSuccess(MojoExecutionEvent event) throws MojoExecutionException {
        Plugin compiler = new Plugin(event.getMojo());
        try {
            if (is(event, "maven-compiler-plugin") && !compiler.isOn("skip") && !compiler.isOn("skipMain")) {
                boolean isTest = event.getExecution().getGoal().equals("testCompile");
                Map<String, Object> sources = Compilations.describe(compiler, event.getProject(), isTest);
                Path classes = Path.of(sources.get("classes").toString());
                compiled.put(classes, hashOf(classes));
                write(List.of(0, sources));
            }
        } catch (Exception e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    @Override
    public void afterExecutionFailure(MojoExecutionEvent event) {}

    private static boolean is(MojoExecutionEvent event, String plugin) {
        return event.getExecution().getArtifactId().equals(plugin);
    }

    private static int hashOf(Path folder) throws IOException {
        int hash = 0;
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.filter(each -> each.toString().matches(".*(?<!module-info)\\.class")).toList()) {
                hash += Arrays.hashCode(Files.readAllBytes(file));
            }
        }
        return hash;
    }

    private static synchronized void write(Object line) throws IOException {
        Files.writeString(Path.of(System.getenv("MUTANT_DUEL_ANSWER")), json(line) + '\n', StandardOpenOption.CREATE,
                          StandardOpenOption.APPEND);
    }

    private static String json(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.keySet()
                .stream()
                .map(key -> json(key) + ':' + json(map.get(key)))
                .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Describer::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Boolean || value instanceof Integer) {
            return value.toString();
        }
        return value.toString()
            .chars()
            .mapToObj(
                c -> c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : Character.toString(c))
            .collect(Collectors.joining("", "\"", "\""));
    }
}
