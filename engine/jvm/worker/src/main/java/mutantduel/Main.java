package mutantduel;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.util.List;
import mutantduel.analysis.SuiteRunner;
import mutantduel.compiler.GameCompiler;
import mutantduel.compiler.ProjectCompiler;
import mutantduel.game.GameIsolation;
import mutantduel.game.TestRunner;
import mutantduel.lookup.Lookup;
import mutantduel.protocol.Json;
import mutantduel.protocol.Server;
import mutantduel.search.Search;

/**
 * The worker, for games and for analyses. It reports facts and decides nothing. In a game, the arguments are the jars
 * of the test libraries, and after `--` any that the class under test may use too.
 */
public final class Main {
    private final GameCompiler compiler;
    private final ProjectCompiler projectCompiler = new ProjectCompiler();
    private GameIsolation isolation;
    private SuiteRunner suite;

    private Main(List<String> arguments) {
        compiler =
            new GameCompiler(arguments.stream().filter(each -> !each.equals("--")).toList(), arguments.contains("--"));
    }

    public static void main(String[] arguments) throws IOException {
        new Server(new Main(List.of(arguments))::perform).serve();
    }

    private Object perform(Server.Job job, JsonElement input) throws Exception {
        switch (job) {
        case HELLO:
            return Server.HELLO;
        case COMPILE:
            return compiler.compile(Json.read(input, GameCompiler.Input.class));
        case LOOKUP:
            return Lookup.answer(Json.read(input, Lookup.Input.class), compiler);
        case RUN:
            return TestRunner.run(Json.read(input, TestRunner.Input.class), isolation());
        case SEARCH:
            return Search.run(Json.read(input, Search.Input.class), isolation());
        case COMPILE_PROJECT:
            return projectCompiler.compile(Json.read(input, ProjectCompiler.Input.class));
        case RUN_PROJECT:
            SuiteRunner.Input run = Json.read(input, SuiteRunner.Input.class);
            suite = suite == null ? new SuiteRunner(run.libraries()) : suite;
            return suite.run(run);
        }
        throw new AssertionError(job);
    }

    private GameIsolation isolation() {
        isolation = isolation == null ? new GameIsolation() : isolation;
        return isolation;
    }
}
