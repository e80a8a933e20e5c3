#include "tests/support/playground.h"

namespace duel::test {
namespace {

Subject named(Subject subject, Worker& worker) {
    return CompiledSubject(std::move(subject), worker, {}).subject();
}

} // namespace

Worker& sharedWorker() {
    static Worker worker;
    return worker;
}

QString replaced(const QString& source, const QString& from, const QString& to) {
    if (source.count(from) != 1)
        throw InputError(QString("'%1' occurs %2 times").arg(from).arg(source.count(from)));
    return QString(source).replace(from, to);
}

QString testWith(const QString& statements, const QString& members) {
    return "import static org.junit.jupiter.api.Assertions.*; import static org.mockito.Mockito.*; "
           "import static org.assertj.core.api.Assertions.assertThat; import org.junit.jupiter.api.*; "
           "import java.util.*; import java.util.stream.*;\n"
           "class MyTest { @Test void test() throws Exception {\n" +
           statements + "\n}\n" + members + "}\n";
}

QString summary(const Answer& answer) {
    const auto* rejection = std::get_if<Rejection>(&answer);
    return rejection ? nameOf(rejection->reason) + ": " + rejection->message : "accepted";
}

Move accepted(const Answer& answer) {
    if (std::holds_alternative<Rejection>(answer))
        throw InputError(summary(answer));
    return std::get<Move>(answer);
}

Answer submit(Match& match, const Request& request) {
    return match.submit(withPlayer(request, match.view(std::nullopt)));
}

Playground::Playground(Subject subject, const Options& options, Worker& worker, const TeamNames& names)
    : match_(store_.create({named(std::move(subject), worker), options, {}, playersFor(options.mode, names)}), store_,
             worker) {}

QString Playground::mutated(const QString& from, const QString& to) const {
    return replaced(match_.state().subject.source, from, to);
}

} // namespace duel::test
