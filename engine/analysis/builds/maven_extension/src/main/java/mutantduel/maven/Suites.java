package mutantduel.maven;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/**
 * Asks Surefire what it is about to run. Its own methods choose the classes, the provider and the class path, since the
 * rules differ from version to version. See `BuildSuite` in build_answer.h.
 */
final class Suites {
    private final Plugin surefire;
    private final MavenProject project;
    private final List<String> classPath = new ArrayList<>();
    private final List<String> frameworks = new ArrayList<>();
    private final List<String> testClasses = new ArrayList<>();
    private final List<String> jvmArguments = new ArrayList<>();
    private String obstacle = "none";

    private Suites(Plugin surefire, MavenProject project) {
        this.surefire = surefire;
        this.project = project;
    }

    static Map<String, Object> describe(Plugin surefire, MavenProject project) throws Exception {
        Suites suite = new Suites(surefire, project);
        try {
            if (surefire.has("commandLineOptions")) {
                surefire.set("cli", surefire.call("commandLineOptions"));
            }
            surefire.call("setupStuff");
            if (surefire.call("verifyParameters").equals(true)) {
                suite.findTests();
                suite.findJvmArguments();
            }
        } catch (NoSuchMethodException e) {
            suite.obstacle = "unknown-version";
        }
        return suite.description();
    }

    private void findTests() throws ReflectiveOperationException {
        Object found = surefire.call("scanDirectories");
        if (found != null) {
            testClasses.addAll(new Plugin(found).texts("classes"));
            testClasses.addAll(new Plugin(found).texts("files"));
        }
        String order = surefire.text("runOrder").toLowerCase(Locale.ROOT);
        if (order.endsWith("alphabetical")) {
            testClasses.sort(order.startsWith("reverse") ? Comparator.reverseOrder() : Comparator.naturalOrder());
        }
        String chosen = surefire.text("test") + surefire.text("includes") + surefire.text("excludes");
        if (chosen.contains("#") || !surefire.texts("suiteXmlFiles").isEmpty() ||
            !surefire.texts("dependenciesToScan").isEmpty()) {
            obstacle = "choice-of-tests";
        }
        if (testClasses.isEmpty()) {
            return;
        }
        Object path = surefire.call("generateTestClasspath");
        List<String> providers = new ArrayList<>();
        List<String> ofProviders = new ArrayList<>();
        for (Object each : (List<?>)surefire.call("createProviders", path)) {
            Plugin provider = new Plugin(each);
            providers.add(provider.call("getProviderName").toString().toLowerCase(Locale.ROOT));
            if (provider.call("getProviderClasspath") instanceof Collection<?> artifacts) {
                artifacts.forEach(one -> ofProviders.add(((Artifact)one).getFile().getPath()));
            }
            path = provider.has("decorateTestClassPath") ? provider.call("decorateTestClassPath", path) : path;
        }
        path = new Plugin(path).has("toClasspath") ? new Plugin(path).call("toClasspath") : path;
        classPath.addAll(Plugin.textsOf(new Plugin(path).call("getClassPath")));
        providers.forEach(this::addFramework);
        ofProviders.removeIf(jar -> jar.contains("/org/apache/maven/") || classPath.contains(jar));
        classPath.addAll(ofProviders);
    }

    private void addFramework(String provider) {
        if (provider.contains("junitplatform")) {
            frameworks.add("j-unit5");
        } else if (provider.contains("testng")) {
            frameworks.add("testng");
        } else if (provider.contains("junit4") || provider.contains("junitcore") || hasLibrary("/junit/junit/")) {
            frameworks.add("j-unit4");
        } else if (!hasLibrary("junit-jupiter-api")) {
            obstacle = "framework";
        }
    }

    private boolean hasLibrary(String name) {
        return classPath.stream().anyMatch(jar -> jar.contains(name));
    }

    private void findJvmArguments() throws Exception {
        if (surefire.isOn("enableAssertions")) {
            jvmArguments.add("-ea");
        }
        // Surefire itself fills in @{name}, after other plug-ins have set the property.
        String line =
            Pattern.compile("@\\{(.+?)}")
                .matcher(surefire.text("argLine"))
                .replaceAll(name -> Matcher.quoteReplacement(project.getProperties().getProperty(name.group(1), "")));
        jvmArguments.addAll(List.of(CommandLineUtils.translateCommandline(line.replaceAll("\\s", " "))));
        Properties properties = new Properties();
        // The Platform also reads its configuration parameters from system properties.
        if (surefire.parameter("properties") instanceof Properties ofProvider) {
            properties.load(new StringReader(ofProvider.getProperty("configurationParameters", "")));
        }
        properties.putAll((Map<?, ?>)surefire.call("setupProperties"));
        properties.keySet().removeIf(key -> key.equals("user.dir") || key.toString().matches("(maven|aether)\\..*"));
        properties.forEach((key, value) -> jvmArguments.add("-D" + key + '=' + value));
    }

    private List<String> listed(String parameter) throws ReflectiveOperationException {
        return Arrays.stream(surefire.text(parameter).split(","))
            .map(String::trim)
            .filter(each -> !each.isEmpty())
            .toList();
    }

    private Map<String, Object> description() throws ReflectiveOperationException {
        List<String> environment = new ArrayList<>();
        if (surefire.parameter("environmentVariables") instanceof Map<?, ?> variables) {
            variables.forEach((name, value) -> environment.add(name + "=" + (value == null ? "" : value)));
        }
        Map<String, Object> suite = new HashMap<>();
        suite.put("name", project.getArtifactId());
        suite.put("jdk", Compilations.jdkOf(surefire));
        suite.put("workingFolder", surefire.text("workingDirectory", "basedir"));
        suite.put("jvmArguments", jvmArguments);
        suite.put("environment", environment);
        suite.put("classPath", classPath);
        suite.put("usesModulePath", !surefire.text("useModulePath").equals("false"));
        suite.put("frameworks", frameworks);
        suite.put("testClasses", testClasses);
        suite.put("filter",
                  Map.of("tags", listed("groups"), "excludedTags", listed("excludedGroups"), "engines",
                         surefire.texts("includeJUnit5Engines"), "excludedEngines",
                         surefire.texts("excludeJUnit5Engines"), "methods", List.of(), "excludedMethods", List.of()));
        suite.put("forksEachClass",
                  surefire.text("forkMode").matches("always|pertest") ||
                      (surefire.text("reuseForks").equals("false") && !surefire.text("forkCount").equals("0")));
        suite.put("obstacle", obstacle);
        return suite;
    }
}
