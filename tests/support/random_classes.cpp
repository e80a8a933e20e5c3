#include "tests/support/random_classes.h"

#include "engine/jvm/test_run.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"

#include <QRandomGenerator>

namespace duel::test {
namespace {

/// `$` and a capital letter expand to one of that letter's choices. At the depth limit, only the first two are used.
const std::map<QChar, QStringList> grammar{
    {'N', {"0", "1", "0", "1", "2", "3", "-1", "31", "Integer.MAX_VALUE"}},
    {'V', {"x", "t", "y", "n", "m", "t", "u"}},
    {'O', {"+", "-", "+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"}},
    {'C', {"<", ">", "<=", ">=", "==", "!="}},
    {'I',
     {"$V",
      "$N",
      "$V",
      "$V",
      "$N",
      "($I $O $N)",
      "($V $O $V)",
      "($I / $N)",
      "($N % $V)",
      "($B ? $I : $I)",
      "Math.abs($I)",
      "Math.min($I, $I)",
      "Math.max($V, $N)",
      "(byte) $V",
      "(char) $V",
      "(int) d",
      "v.length",
      "v[$V & 1]",
      "o.m",
      "g($I)",
      "u++",
      "(int) ($V * 3L >> 1)"}},
    {'B',
     {"$V $C $N", "$V $C $V", "$I $C $I", "($B && $B)", "($B || $B)", "!($B)", "d $C $N", "d $C $V", "v == null",
      "o == this", "o != null", "o.isEmpty()"}},
    {'S',
     {"t = $I;",
      "u += $N;",
      "m = $I;",
      "u = $I;",
      "t++;",
      "if ($B) { $S }",
      "if ($B) { $S } else { $S }",
      "if ($B) return $I;",
      "if (t > $V) t = $V;",
      "if (x < $N) x = $N;",
      "if (n < 3) n++;",
      "if (n > 0) n--;",
      "n = 0;",
      "n = Math.max(n - 1, 0);",
      "n--; $S n++;",
      "if ($B) throw new IllegalStateException(\"at \" + $V);",
      "for (int i@ = 0; i@ < ($V & 3); i@++) { t += i@; $S }",
      "for (int e@ : v) { if (e@ > t) t = e@; $S }",
      "for (int i@ = 0; i@ < v.length; i@++) { if ($B) break; u += v[i@]; }",
      "int c@ = $V & 3; while (c@ > 0) { c@--; if ($B) continue; $S }",
      "u = o.m; for (C p@ = this; p@ != null; p@ = p@ == o ? null : o) p@.m += $N; t = o == this ? 0 : o.m - u;",
      "try { $S $S } catch (RuntimeException e@) { $S }",
      "try { $S } finally { m = t; }",
      "switch ($V) { case 0: $S break; case 1: $S default: $S break; }",
      "v[0] = $I;",
      "o.m = $I;",
      "r.run();",
      "d = Math.max(d, $N);",
      "d = -d;",
      "if (d > $N) d = $N;",
      "d += $N;"}},
    // These are for `frameWithSecrets`, which has more private state.
    {'K', {"k", "k", "k", "\"a\"", "\"b\""}},
    {'R', {"0.0", "1.0", "0.25", "0.5", "2.0", "w"}},
    {'T',
     {"s = $N;",
      "if (n != 0) t = s;",
      "if (n > 0) u += s;",
      "s += $N;",
      "s++;",
      "n = 0; s = $N;",
      "s = $V; n = 1;",
      "if (n == 0) s = $N;",
      "if (n == 0) { s = $N; n = 1; }",
      "n = $N & 1;",
      "if (!l.contains(k)) l.add(k);",
      "if (l.indexOf($K) < 0) l.add(0, $K);",
      "if (!l.contains($K)) { $T l.add($K); }",
      "l.remove($K);",
      "if (l.size() > 2) l.clear();",
      "t = l.indexOf($K); if (t > 0) { l.remove(t); l.add(0, k); }",
      "u += l.lastIndexOf($K);",
      "t += l.indexOf($K);",
      "if (d > 0) w += Math.min(d, 1.0 - w);",
      "w -= Math.min($R, w);",
      "w *= $R;",
      "if (w > 0) w /= $R;",
      "if (d $C 0) w = Math.min(d, $R);",
      "if (w $C $R) t++;",
      "if (w $C 0) u++;",
      "if (x $C $N) { $T }",
      "if (y $C $N) { $T } else { $T }",
      "for (int i@ = 0; i@ < (y & 3); i@++) { $T }",
      "if (x == $N) throw new IllegalStateException();",
      "r.run();"}},
    // These are for `frameWithTypes`.
    {'J',
     {"$I",
      "count",
      "sum($V, $N)",
      "sum()",
      "sum(v)",
      "box.get()",
      "base.of($V)",
      "base.b",
      "new Sub($V).of($N)",
      "new In().of($V)",
      "new Base() { int of(int z) { return z + m + $N; } }.of($V)",
      "op.applyAsInt($V)",
      "Table.ROW[$V & 1]",
      "(base instanceof Sub s@ ? s@.b : $N)",
      "((Sub) base).b",
      "pick($V, $N)",
      "((Object) $V).hashCode()",
      "(int) Math.sqrt(d)",
      "Integer.compare($V, $N)",
      "(Integer.valueOf($V * 200) == Integer.valueOf($V * 200) ? 1 : 0)"}},
    {'W',
     {"t = $J;",
      "u += $J;",
      "$S",
      "$S",
      "if ($J $C $N) { $W }",
      "if ($B) { $W } else { $W }",
      "count = $J & 3;",
      "count++; $W count--;",
      "box.set($J);",
      "box = new Box<>($B ? null : $N);",
      "base = $B ? new Sub($V) : new Base();",
      "base.b = $J;",
      "int k@ = $V; op = z@ -> z@ $O k@ + m;",
      "op = this::g;",
      "op = z@ -> count += $N;",
      "Table.ROW[$V & 1] = $N;",
      "if ($B) throw new Odd($V);",
      "try { $W $W } catch (Odd e@) { u += e@.at; $W }",
      "try { t = $N; u = $J; t = $N; } catch (RuntimeException e@) { u += t; } finally { $W }",
      "try (Base c@ = $B ? base : new Sub($N)) { $W }",
      "synchronized (this) { $W }",
      "for (int i@ = 0; i@ < (x & 3); i@++) { t = $J; $W u += t; t++; }",
      "for (int i@ = 0; i@ < (y & 3); i@++) { u += t; $W t = $N; }",
      "l@: { if ($B) break l@; t = $N; $W }",
      "int c@ = 0; do { $W } while (++c@ < 2);",
      "class L@ { int of() { return m $O $N; } } t = new L@().of();"}}};

const char* const frame = R"(public class C {
    private int n = $N & 3;
    int m;
    double last;
    public C(int x, int y) { int t = 0, u = 0; if ($V $C $N) m = $V; }
    public int f(int x, int y, double d, int[] v, C o, Runnable r) {
        int t = $N, u = $N;
        $S
        $S
        $S
        if ($B) last = d;
        return $I;
    }
    private int g(int x) { int y = 1, t = x & 7, u = 0; return $V $C $N ? $V : $N; }
    public boolean isEmpty() { return n $C $N; }
    public void step() { if (n < 2) n++; }
}
)";

const char* const frameWithSecrets = R"(public class C {
    private int n;
    private int s;
    private double w;
    private final java.util.List<String> l = new java.util.ArrayList<>();
    int m;
    double last;
    public C(int x, int y) { if (x $C $N) s = y; }
    public int f(int x, int y, double d, int[] v, C o, Runnable r) {
        int t = 0, u = 0;
        String k = x == 0 ? null : d > 0 ? "a" : "b";
        $T
        $T
        $T
        $T
        return t + u;
    }
    public boolean isEmpty() { return n != 0 && s $C $N; }
    public void step() {
        int x = m, y = 1, t = 0, u = 0; double d = 0.5; String k = "b"; Runnable r = () -> { };
        $T
        m += t + u;
    }
}
)";

const char* const frameWithTypes = R"(public class C {
    private static int count = $N;
    private int n;
    int m;
    double last;
    private Box<Integer> box = new Box<>($N);
    private Base base = new Base();
    private java.util.function.IntUnaryOperator op = z -> z;
    static class Box<T> { private T held; Box(T first) { held = first; } T get() { return held; } void set(T next) { held = next; } }
    static class Base implements AutoCloseable {
        int b = $N;
        int of(int z) { return z $C b ? z : b; }
        public void close() { count += b; }
    }
    static class Sub extends Base { Sub(int z) { b = z; } int of(int z) { return super.of(z) + (z $C $N ? 1 : 0); } }
    class In { int of(int z) { if (z $C m) m = z; return n; } }
    static class Table { static final int[] ROW = {count++, $N}; }
    static class Odd extends RuntimeException { final int at; Odd(int at) { this.at = at; } }
    public C(int x, int y) { if (x $C y) m = x; }
    public int f(int x, int y, double d, int[] v, C o, Runnable r) {
        int t = $N, u = 0;
        $W
        $W
        $W
        $W
        return $J + u;
    }
    private static int sum(int... all) { int s = 0; for (int e : all) if (e $C $N) s += e; return s; }
    private static <T extends Comparable<T>> T pick(T a, T b) { return a.compareTo(b) $C 0 ? a : b; }
    private int g(int x) { return x $C $N ? x : $N; }
    public boolean isEmpty() { return (count + base.b + n & 1) == 0; }
    public void step() { if (n < 2) n++; count += op.applyAsInt(n); }
}
)";

/// A test that always fails, with a hash of all that it observed as its message.
const char* const everySmallInput = R"(public class Trial {
    long hash;
    void see(Object seen) { hash = hash * 1_000_003 + String.valueOf(seen).hashCode(); }
    @org.junit.Test public void test() {
        int[] ints = {Integer.MIN_VALUE, -1, 0, 1, 2, 3, Integer.MAX_VALUE};
        for (int x : ints) for (int y : ints) {
            C used = new C(y, x);
            for (double d : new double[] {Double.NaN, -0.0, 0.0, 1, 1e10}) for (int shape = 0; shape < 9; shape++) {
                C c = shape % 2 == 0 ? used : new C(x, y);
                int[] v = shape < 2 ? null : shape < 4 ? new int[0] : new int[] {y, 2, x};
                C o = shape % 3 == 0 ? c : shape == 1 ? null : new C(1, 2);
                boolean fails = shape == 5;
                try {
                    see(c.f(x, y, d, v, o, () -> {
                        see(c.m + " " + c.isEmpty() + java.util.Arrays.toString(v));
                        c.step();
                        c.m++;
                        if (fails) throw new IllegalArgumentException();
                    }));
                } catch (RuntimeException e) {
                    see(e instanceof ClassCastException ? "cast" : e);
                }
                see(c.m + " " + c.last + c.isEmpty() + java.util.Arrays.toString(v) + (o == null ? 0 : o.m));
                try { if (shape == 4) c.step(); } catch (RuntimeException e) { see(e); }
            }
        }
        throw new AssertionError(hash);
    }
})";

QString expanded(const QString& pattern, int depth, QRandomGenerator& random, int& names) {
    constexpr int deepest = 4;
    const QString name = QString::number(++names);
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        if (pattern[i] != '$') {
            text += pattern[i] == '@' ? name : pattern[i];
            continue;
        }
        const QStringList& choices = grammar.at(pattern[++i]);
        const bool nests = QString("IBSTW").contains(pattern[i]);
        text += expanded(choices[random.bounded(nests && depth >= deepest ? 2 : int(choices.size()))], depth + 1,
                         random, names);
    }
    return text;
}

} // namespace

void tryProofsOnRandomClass(quint32 seed, int most, Worker& worker, Soundness& found) {
    QRandomGenerator random(seed);
    int names = 0;
    const std::array frames{frameWithSecrets, frameWithTypes, frame, frameWithTypes};
    const CompiledSubject subject({.source = expanded(frames.at(seed % frames.size()), 1, random, names)}, worker, {});
    const JudgeContext context{worker, subject};
    const TestClass trial{
        "Trial", Framework::JUnit4,
        compile(worker, {{everySmallInput, SourceRole::Test}}, subject.program(), WithTree::No, {}).classes};
    const auto behaviourOf = [&](const Classes& program) {
        return runTest(worker, program, trial, Budget::onClass(), {}).message;
    };
    const QString expected = behaviourOf(subject.program());
    if (!expected.startsWith("java.lang.AssertionError"))
        throw Error("The trial did not run to its end: " + expected + '\n' + subject.tree().source());

    Prover prover = proverFor(subject);
    std::vector<Mutation> mutations = mutationsOf(subject.tree());
    for (int i = 0; i < most && !mutations.empty(); ++i) {
        std::swap(mutations[random.bounded(int(mutations.size()))], mutations.back());
        const QString source = mutated(subject.tree(), mutations.back());
        mutations.pop_back();
        const Compilation mutant = compile(worker, {{source}}, {}, WithTree::Yes, {});
        if (!mutant.succeeded())
            continue;
        ++found.pairs;
        // Nearly all proofs need little effort, and more would mostly be wasted on mutants that differ.
        const Proof proof =
            prover.prove(*mutant.tree, {}, found.pairs % 200 == 0 ? fullProofEffort : fullProofEffort / 50);
        if (!proof.holds)
            continue;
        ++found.proved;
        const auto admitted = admitMutant(context, source, std::nullopt);
        const auto* changed = std::get_if<CompiledMutant>(&admitted);
        if (behaviourOf(mutant.classes) != expected ||
            (changed && findKillingTest(context, *changed, {seed, fullEffort / 16}).found))
            found.falseProofs
                << QString("Seed %1: %2\n%3%4").arg(seed).arg(proof.reason, subject.tree().source(), source);
    }
}

} // namespace duel::test
