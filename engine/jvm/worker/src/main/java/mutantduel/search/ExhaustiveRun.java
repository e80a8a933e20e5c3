package mutantduel.search;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import mutantduel.boot.HashOrder;
import mutantduel.runtime.Bytecode;
import mutantduel.search.PlanRunner.Trace;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Proves a mutant equivalent by running both versions, where only {@link ClosedMethods} can run the change. */
final class ExhaustiveRun {
    private static final long MAX_STEPS = 5_000_000;

    private final Set<String> methods = new TreeSet<>();

    /** `changed` has the keys of the methods whose code differs. The classes must not be instrumented yet. */
    ExhaustiveRun(Search.Input input, Map<String, ClassNode> classes, Map<String, ClassNode> mutant,
                  Set<String> changed) {
        if (declarationsOf(input.classes()).equals(declarationsOf(input.mutant()))) {
            methods.addAll(new ClosedMethods(classes.values()).around(changed));
        }
        if (!methods.isEmpty() && !methods.equals(new ClosedMethods(mutant.values()).around(changed))) {
            methods.clear();
        }
    }

    /** The names of the closed methods, if each does the same in both versions; otherwise none. */
    List<String> alikeMethods(ClassLoader loader, PlanRunner onClass, PlanRunner onMutant)
        throws ClassNotFoundException {
        for (String key : methods) {
            Plan plan = planFor(key, loader);
            // The JDK may hash objects of its own when a part of it is first used.
            onClass.run(plan, MAX_STEPS);
            HashOrder.begin(0);
            Comparisons.clear();
            List<Object> expected = outcomeOf(plan, onClass);
            if (expected == null || !expected.equals(outcomeOf(plan, onMutant)) || HashOrder.wasUsed()) {
                return List.of();
            }
        }
        return methods.stream().map(key -> key.substring(key.indexOf('.') + 1, key.indexOf('('))).distinct().toList();
    }

    /** What is printed, and then the result. Null unless the method returns. */
    private static List<Object> outcomeOf(Plan plan, PlanRunner runner) {
        Trace[] trace = new Trace[1];
        List<Object> outcome = PrintCalls.during(() -> trace[0] = runner.run(plan, MAX_STEPS));
        Value result = trace[0].results[0];
        outcome.add(result);
        return trace[0].brokenAt < 0 && result != PlanRunner.SKIPPED && result.kind() != Value.Kind.THROWN ? outcome
                                                                                                           : null;
    }

    private static Plan planFor(String key, ClassLoader loader) throws ClassNotFoundException {
        Class<?> owner = Class.forName(key.substring(0, key.indexOf('.')).replace('/', '.'), false, loader);
        Method method = Stream.of(owner.getDeclaredMethods())
                            .filter(each -> key.endsWith('.' + each.getName() + Type.getMethodDescriptor(each)))
                            .findAny()
                            .orElseThrow();
        List<JavaType> inputs = Stream.of(method.getParameterTypes()).map(JavaType::of).toList();
        Member member = new Member(Member.Kind.METHOD, method, JavaType.of(owner), true, inputs,
                                   JavaType.of(method.getReturnType()), false);
        List<Value> nulls = inputs.stream().map(type -> Value.leaf(Value.Kind.NULL, type, null)).toList();
        return new Plan(List.of(new Plan.Step(0, new Value(Value.Kind.CALL, member.result, member, nulls))));
    }

    private static List<String> declarationsOf(Map<String, String> classes) {
        return classes.values()
            .stream()
            .map(base64
                 -> Bytecode.read(Base64.getDecoder().decode(base64), ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG))
            .map(type -> Arrays.toString(Bytecode.write(type, 0)))
            .sorted()
            .toList();
    }
}
