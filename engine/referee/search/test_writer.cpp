#include "engine/referee/search/test_writer.h"

#include "engine/base/tr.h"
#include "engine/referee/search/assertion_writer.h"
#include "engine/referee/search/test_words.h"

#include <algorithm>
#include <set>

namespace duel {
namespace {

/// How a plan uses the objects of its steps, by the steps' ids.
struct Uses {
    std::map<QString, int> count;
    std::set<QString> asReceiver;
    QString thrown; ///< See `PlanMember`.

    void note(const PlanValue& value) {
        if (value.kind == ValueKind::Reference || value.kind == ValueKind::Object)
            count[value.text] += value.kind == ValueKind::Object ? 2 : 1;
        if (value.kind == ValueKind::Call && !value.member->isStatic && !value.parts.empty())
            asReceiver.insert(value.parts.front().text);
        if (value.member)
            thrown = std::max(thrown, value.member->thrown);
        for (const PlanValue& part : value.parts)
            note(part);
    }
};

bool canStandAlone(const PlanValue& value) {
    return value.kind == ValueKind::Call && value.member->kind != MemberKind::Get &&
           value.member->kind != MemberKind::Load;
}

const char* testAnnotationOf(TestFramework framework) {
    return framework == TestFramework::Jupiter  ? "org.junit.jupiter.api.Test"
           : framework == TestFramework::TestNG ? "org.testng.annotations.Test"
                                                : "org.junit.Test";
}

class TestWriter {
public:
    TestWriter(const Plan& plan, const CompiledSubject& subject, const TestLimits& limits, Style style,
               const std::optional<TestDialect>& dialect)
        : plan_(plan), subject_(subject), limits_(limits), style_(style), dialect_(dialect), spelling_(subject) {
        if (dialect)
            expressions_.declareMap = [this](const PlanValue& map) { return declareMap(map); };
        expressions_.declareFake = [this](const PlanValue& fake) { return declareFake(fake); };
        for (const PlanStep& step : plan.steps)
            if (step.result.kind != ValueKind::Skipped)
                uses_.note(step.value);
        uses_.note(plan.expected);
        uses_.note(plan.actual.value_or(PlanValue()));
        if (plan.atEnd && plan.expected.kind != ValueKind::Printed)
            uses_.count[plan.steps.at(plan.index).id] += 2;
    }

    WrittenTest write(Rigour rigour) {
        const PlanStep& last = plan_.steps.at(plan_.index);
        const bool checksOutput = plan_.expected.kind == ValueKind::Printed;
        writeInput();
        const QString captured = checksOutput && rigour != Rigour::Weak ? captureOutput() : QString();
        for (const PlanStep& step : plan_.steps)
            if (step.result.kind != ValueKind::Skipped && step.value.kind != ValueKind::Input &&
                (plan_.atEnd || &step != &last))
                writeStep(step);
        if (checksOutput) {
            if (!captured.isEmpty())
                body_ << assertions_.compare("assertEquals", expressions_.write(plan_.expected.parts.front()),
                                             captured + ".toString()");
            input_ << "// " + Tr::tr("Then look at what is printed to %1.").arg("System." + plan_.expected.text);
            return {wholeClass(rigour), input_.join('\n')};
        }
        const QString subject = plan_.atEnd ? expressions_.steps[last.id] : expressions_.write(last.value);
        const QString input =
            (input_ + QStringList{plan_.atEnd ? "// " + Tr::tr("Then look at %1.").arg(subject) : subject + ';'})
                .join('\n');

        if (rigour == Rigour::Weak && plan_.expected.kind != ValueKind::Thrown && canStandAlone(last.value))
            body_ << (last.value.type == "void" || plan_.expected.kind == ValueKind::Null
                          ? subject + ';'
                          : assertions_.junit("assertNotNull", subject));
        else
            body_ << assertions_.write(plan_, subject, last.value.type, limits_.assertions);
        return {wholeClass(rigour), input};
    }

private:
    TestFramework framework() const { return dialect_ ? dialect_->framework : TestFramework::Jupiter; }

    void add(const QString& statement) {
        body_ << statement;
        input_ << statement;
    }

    /// It comes first, since the class may wrap System.in as it is loaded.
    void writeInput() {
        for (const PlanStep& step : plan_.steps)
            if (step.value.kind == ValueKind::Input && step.result.kind != ValueKind::Skipped) {
                replacedStreams_.insert("In");
                add(spelling_.name("java.lang.System") + ".setIn(new " +
                    spelling_.name("java.io.ByteArrayInputStream") + '(' +
                    spelling_.literal("java.lang.String", step.value.text) + ".getBytes()));");
            }
    }

    /// Returns the variable that gets what is printed.
    QString captureOutput() {
        const QString& stream = plan_.expected.text;
        const QString type = spelling_.name("java.io.ByteArrayOutputStream");
        variables_.insert(stream);
        replacedStreams_.insert(stream == "out" ? "Out" : "Err");
        body_ << type + ' ' + stream + " = new " + type + "();"
              << spelling_.name("java.lang.System") + (stream == "out" ? ".setOut" : ".setErr") + "(new " +
                     spelling_.name("java.io.PrintStream") + '(' + stream + "));";
        return stream;
    }

    void writeStep(const PlanStep& step) {
        const PlanValue& value = step.value;
        const int uses = uses_.count[step.id];
        const bool isData = value.kind != ValueKind::Call || value.member->kind == MemberKind::Constructor;
        if (step.result.kind == ValueKind::Thrown)
            writeThrowingStep(step);
        else if (value.kind == ValueKind::Fake)
            expressions_.steps[step.id] = declareFake(value);
        else if (style_ == Style::Plain && uses == 1 &&
                 ((isData && !uses_.asReceiver.contains(step.id)) || startsChain(step)))
            expressions_.steps[step.id] = expressions_.write(value);
        else if (uses == 0 && canStandAlone(value))
            add(expressions_.write(value) + ';');
        else if (dialect_ && value.kind == ValueKind::Map)
            expressions_.steps[step.id] = declareMap(value);
        else
            expressions_.steps[step.id] =
                declare(value.type, expressions_.writeChangeable(value), value.member ? value.member->name : QString());
    }

    /// Whether the next step is a call on the result of this one, and both read well as `a.b().c()`.
    bool startsChain(const PlanStep& step) {
        constexpr qsizetype longest = 40;
        if (&step == &plan_.steps.back() || !step.value.member || step.value.member->isStatic)
            return false;
        const PlanStep& next = *(&step + 1);
        return next.value.kind == ValueKind::Call && !next.value.member->isStatic &&
               next.value.parts.front().text == step.id && next.result.kind != ValueKind::Thrown &&
               next.result.kind != ValueKind::Skipped && expressions_.write(step.value).size() <= longest;
    }

    void writeThrowingStep(const PlanStep& step) {
        // The last assertion may need two.
        const QString call = expressions_.write(step.value);
        const bool lastNeedsTwo = plan_.expected.kind == ValueKind::Thrown || plan_.expected.kind == ValueKind::Log;
        if (++thrown_ + (lastNeedsTwo ? 2 : 1) <= limits_.assertions && framework() == TestFramework::Jupiter)
            body_ << assertions_.assertThrows(step.result, call);
        else
            body_ << "try {"
                  << "    " + call + ';' << "} catch (" + spelling_.name(step.result.text) + " expected) {"
                  << "}";
        input_ << call + "; // throws";
    }

    QString declare(const QString& type, const QString& value, const QString& getter = {}) {
        const QString name = variableFor(type, getter);
        add(spelling_.name(type) + ' ' + name + " = " + value + ';');
        return name;
    }

    QString variableFor(const QString& type, const QString& getter) {
        const QStringList names = variableNamesFor(type, getter);
        for (qsizetype i = 0;; ++i)
            if (const QString name = names.value(i, names.front() + QString::number(i + 1));
                variables_.insert(name).second)
                return name;
    }

    QString declareMap(const PlanValue& map) {
        const QString type = map.type.isEmpty() ? "java.util.Map<java.lang.Object, java.lang.Object>" : map.type;
        const QString name = declare(
            type, "new " + spelling_.name(map.type.isEmpty() ? "java.util.HashMap" : "java.util." + map.text) + "<>()");
        for (std::size_t i = 0; i < map.parts.size(); i += 2)
            add(name + ".put(" + expressions_.list(std::span(map.parts).subspan(i, 2)) + ");");
        return name;
    }

    QString declareFake(const PlanValue& fake) {
        if (std::ranges::count(limits_.libraries, Library::Mockito) == 0)
            return declare(fake.type, lambdaFor(fake));
        const QString mock =
            declare(fake.type, assertions_.mockito("mock") + '(' + spelling_.name(erased(fake.type)) + ".class)");
        for (const PlanValue& answer : fake.parts)
            if (!answer.parts.empty())
                stub(mock, answer);
        return mock;
    }

    void stub(const QString& mock, const PlanValue& answer) {
        const QString call = '.' + answer.member->name + '(' + assertions_.anyArguments(answer.member.value()) + ')';
        const QString failure = "(new IllegalStateException())";
        if (answer.type == "void")
            return add(assertions_.mockito("doThrow") + failure + ".when(" + mock + ')' + call + ';');
        QString statement = assertions_.mockito("when") + '(' + mock + call + ')';
        for (const PlanValue& value : answer.parts)
            statement += value.kind == ValueKind::Thrown ? ".thenThrow" + failure
                                                         : ".thenReturn(" + expressions_.write(value) + ')';
        add(statement + ';');
    }

    /// Without Mockito, the search fakes only an interface with one method, and always names that method.
    QString lambdaFor(const PlanValue& fake) {
        const PlanValue& answer = fake.parts.at(0);
        QStringList parameters;
        while (parameters.size() + 1 < answer.member->inputs.size())
            parameters << QString("ignored%1").arg(parameters.size() + 1);
        return '(' + parameters.join(", ") + ") -> " +
               (answer.parts.empty() ? "{ }" : expressions_.write(answer.parts.front()));
    }

    /// A project's other tests run in the same JVM, and need the standard streams back.
    void restoreStreams() {
        const QString system = spelling_.name("java.lang.System");
        QStringList before;
        QStringList after;
        for (const QString& stream : replacedStreams_) {
            before << QString("%1 usual%2 = %3.%4;")
                          .arg(spelling_.name(stream == "In" ? "java.io.InputStream" : "java.io.PrintStream"), stream,
                               system, stream.toLower());
            after << QString("    %1.set%2(usual%2);").arg(system, stream);
        }
        for (QString& line : body_)
            line.prepend("    ");
        body_ = before << "try {" << body_ << "} finally {" << after << "}";
    }

    QString wholeClass(Rigour rigour) {
        if (dialect_ && !replacedStreams_.empty())
            restoreStreams();
        const QString name = testNameFor(plan_, rigour == Rigour::Full || plan_.expected.kind == ValueKind::Thrown);
        body_.prepend(commentFor(plan_));
        const Subject& subject = subject_.subject();
        const QString visibility = framework() == TestFramework::Jupiter ? "" : "public ";
        QString head = visibility + "class " + (dialect_ ? dialect_->className : subject.testName());
        if (framework() == TestFramework::JUnit3)
            head += " extends " + spelling_.name("junit.framework.TestCase") + " {\n    public void test" +
                    capitalised(name);
        else
            head +=
                " {\n    @" + spelling_.name(testAnnotationOf(framework())) + "\n    " + visibility + "void " + name;
        return (subject.package.isEmpty() ? QString() : "package " + subject.package + ";\n\n") + spelling_.imports() +
               '\n' + head + "()" + (uses_.thrown.isEmpty() ? QString() : " throws " + uses_.thrown) + " {\n        " +
               body_.join("\n        ") + "\n    }\n}\n";
    }

    const Plan& plan_;
    const CompiledSubject& subject_;
    const TestLimits& limits_;
    Style style_;
    std::optional<TestDialect> dialect_;
    JavaSpelling spelling_;
    ExpressionWriter expressions_{spelling_, style_};
    AssertionWriter assertions_{spelling_, expressions_, dialect_};
    Uses uses_;
    std::set<QString> variables_;
    std::set<QString> replacedStreams_; ///< `In`, `Out` or `Err`.
    int thrown_ = 0;
    QStringList body_;
    QStringList input_;
};

} // namespace

WrittenTest writeTest(const Plan& plan, const CompiledSubject& subject, const TestLimits& limits, Style style,
                      Rigour rigour, const std::optional<TestDialect>& dialect) {
    return TestWriter(plan, subject, limits, style, dialect).write(rigour);
}

} // namespace duel
