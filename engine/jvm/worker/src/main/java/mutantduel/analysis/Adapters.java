package mutantduel.analysis;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import mutantduel.junit.Framework;
import mutantduel.junit.ProjectFramework;

/** The adapters of the frameworks for one class loader of the project, and the choice of tests that they share. */
final class Adapters implements ProjectFramework.Selection {
    private final FrameworkLoader loader;
    private final ProjectFramework.Filter filter;
    private final Map<Framework.Version, ProjectFramework> adapters = new EnumMap<>(Framework.Version.class);
    /** The batch that first selected each test. Only a survey selects tests, and it has a class loader of its own. */
    private final Map<String, SuiteRunner.Batch> selectedBy = new HashMap<>();
    private SuiteRunner.Batch batch;
    private boolean onlyCollects;

    Adapters(FrameworkLoader loader, ProjectFramework.Filter filter) {
        this.loader = loader;
        this.filter = filter;
    }

    ProjectFramework of(Framework.Version version) throws ReflectiveOperationException {
        if (!adapters.containsKey(version)) {
            adapters.put(version, loader.newAdapter(version, this));
        }
        return adapters.get(version);
    }

    void begin(SuiteRunner.Batch next, boolean collects) {
        batch = next;
        onlyCollects = collects;
    }

    @Override
    public ProjectFramework.Filter filter() {
        return filter;
    }

    @Override
    public boolean selects(String type, String method) {
        String name = type + "#" + method;
        if (!filter.allowsMethod(name)) {
            return false;
        }
        SuiteRunner.Batch first = selectedBy.computeIfAbsent(name, unused -> batch);
        return first == batch || (!onlyCollects && !first.type().equals(batch.type()));
    }
}
