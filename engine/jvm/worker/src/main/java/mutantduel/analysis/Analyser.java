package mutantduel.analysis;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.io.IOException;
import mutantduel.compiler.ProjectCompiler;
import mutantduel.protocol.Server;

/** The JVM of a project's analysis. It compiles, runs tests and reports what happened; it decides nothing. */
public final class Analyser {
    private final Gson gson = new Gson();
    private final ProjectCompiler compiler = new ProjectCompiler();
    private SuiteRunner runner;

    private Analyser() {}

    public static void main(String[] arguments) throws IOException {
        new Server().serve(new Analyser()::perform);
    }

    private Object perform(String job, JsonElement input) throws Exception {
        switch (job) {
        case "compile":
            return compiler.compile(gson.fromJson(input, ProjectCompiler.Input.class));
        case "run":
            if (runner == null) {
                runner = new SuiteRunner(gson.fromJson(input, SuiteRunner.Setup.class));
            }
            return runner.run(gson.fromJson(input, TestRun.Input.class));
        default:
            throw new IllegalArgumentException("unknown job " + job);
        }
    }
}
