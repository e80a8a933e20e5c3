package mutantduel;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Path;
import mutantduel.compiler.GameCompiler;
import mutantduel.game.TestRunner;
import mutantduel.lookup.Lookup;
import mutantduel.protocol.Server;
import mutantduel.runtime.Isolation;
import mutantduel.search.Search;

/**
 * The JVM of games. It reports facts and keeps nothing between requests. Arguments: a scratch folder that it may empty,
 * and the class path of tests.
 */
public final class Main {
    private final Gson gson = new Gson();
    private final GameCompiler javac;
    private final Isolation isolation;
    private final TestRunner runner;

    private Main(Path scratch, String testClassPath) {
        javac = new GameCompiler(testClassPath);
        isolation = new Isolation(scratch);
        runner = new TestRunner(isolation);
    }

    public static void main(String[] arguments) throws IOException {
        new Server().serve(new Main(Path.of(arguments[0]), arguments[1])::perform);
    }

    private Object perform(String job, JsonElement input) throws IOException, InterruptedException {
        switch (job) {
        case "compile":
            return javac.compile(gson.fromJson(input, GameCompiler.Input.class));
        case "lookup":
            return Lookup.answer(gson.fromJson(input, Lookup.Input.class), javac);
        case "run":
            return runner.run(gson.fromJson(input, TestRunner.Input.class));
        case "search":
            return Search.run(gson.fromJson(input, Search.Input.class), isolation);
        default:
            throw new IllegalArgumentException("unknown job " + job);
        }
    }
}
