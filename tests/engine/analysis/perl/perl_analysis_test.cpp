#include "engine/analysis/analysis.h"
#include "engine/analysis/perl/perl_operators.h"
#include "tests/engine/analysis/verdicts.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class PerlAnalysisTest : public QObject {
    Q_OBJECT

    QStringList mutantsOf(const QString& source) {
        QStringList texts;
        for (const PerlSwap& swap : tokens_->swapsIn(source, "A.pm", {}))
            texts << edited(source, {swap.edit});
        return texts;
    }

    std::optional<PerlTokens> tokens_;

private slots:
    void initTestCase() { tokens_.emplace(); }

    void swapsEachOperator() {
        const auto verify = [&](const QString& from, const QString& to) {
            QCOMPARE(mutantsOf("$a " + from + " $b;"), QStringList{"$a " + to + " $b;"});
        };
        for (const QString& pair :
             QString("+ -,* /,++ --,== !=,> <=,>= <,|| &&,and or,eq ne,gt lt,ge le,=~ !~,//= ||=").split(',')) {
            verify(pair.section(' ', 0, 0), pair.section(' ', 1));
            verify(pair.section(' ', 1), pair.section(' ', 0, 0));
        }
        verify("//", "||");
    }

    void leavesAloneWhatIsNoOperator() {
        QCOMPARE(
            mutantsOf(
                "$a = 'b + c' . qq{d - e}; s/f+/g*/; # h + i\n%j = (or => 1);\n\n=pod\n\nk + l\n\n=cut\n__END__\nm + n"),
            QStringList());
        QCOMPARE(mutantsOf(""), QStringList());
    }

    void findsItsPlaceInAnyText() {
        const QString text = "\tmy $é = '😀' . <<A %1 1;\r\nx + y\r\nA\r\n\t$é %2 2;\r\n";
        QCOMPARE(mutantsOf(text.arg("+", "*")), QStringList({text.arg("-", "*"), text.arg("+", "/")}));
    }

    void analysesADistribution() {
        const TestFolder room;
        room.write("Makefile.PL", "");
        room.write("lib/Lift.pm", "package Lift;\nsub load {\n    return $_[0]\n        + $_[1];\n}\n"
                                  "sub is_full {\n    return $_[0] > 4;\n}\n"
                                  "sub unused {\n    return $_[0] * 2;\n}\n"
                                  "sub tidy {\n    return $_[0] =~ s/ //r;\n}\n1;\n");
        room.write("lib/Spare.pm", "package Spare;\nsub f { $_[0] - 1 }\n1;\n");
        room.write("t/a.t", "use Test::More tests => 1; use Lift; Lift::is_full(1); Lift::load(0, 0); ok 1;");
        room.write("t/deep/b.t", "use Test::More tests => 1; use Lift; is Lift::load(1, 2), 3;");
        const auto before = room.files();

        const AnalysisReport report = analyse({.project = room.path()}, {}, {});
        QCOMPARE(verdictsIn(report),
                 QStringList({"- $_[1]; -> Killed", "return $_[0] <= 4; -> Survived", "return $_[0] / 2; -> NoCoverage",
                              "return $_[0] !~ s/ //r; -> CompileError", "sub f { $_[0] + 1 } -> NoCoverage"}));
        QCOMPARE(report.tests, QStringList({"t/a.t", "t/deep/b.t"}));
        const AnalysedFile& lift = report.files.front();
        QCOMPARE(lift.mutants[0].result, (MutantResult{MutantStatus::Killed, {}, {0, 1}, 1}));
        QCOMPARE(lift.mutants[1].result.coveredBy, std::vector{0});
        QVERIFY(lift.lines.at(7) && !lift.lines.at(10) && !lift.lines.contains(5));
        QCOMPARE(room.files(), before);

        room.shell("rm -r t");
        DUEL_VERIFY_REFUSED(analyse({.project = room.path()}, {}, {}), "no tests");
    }
};

DUEL_TEST(PerlAnalysisTest)

} // namespace duel::test

#include "perl_analysis_test.moc"
