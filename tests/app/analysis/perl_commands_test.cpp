#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QCryptographicHash>
#include <QTest>

namespace duel::test {

class PerlCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray module(const QByteArray& plus = "+", const QByteArray& above = ">") {
        return "package Lift; # caf\xE9\r\nsub load { $_[0] " + plus + " $_[1] }\r\nsub is_full { $_[0] " + above +
               " 4 }\r\n1;\r\n";
    }

    static QString placeOf(QByteArray mutant) {
        mutant.replace("\r\n", "\r");
        return QCryptographicHash::hash(mutant, QCryptographicHash::Md5).toHex() + "/lib/Lift.pm";
    }

    Finished run(const QString& arguments) const { return program_->run(arguments.split(' ')); }
    QMap<QString, QByteArray> mutants() const { return filesBelow(program_->path("mutants")); }

    std::optional<Program> program_;

private slots:
    void init() {
        program_.emplace().write("lib/Lift.pm", module());
        program_->write("t/a.t", "use Test::More tests => 1; use Lift; is Lift::load(1, 2), 3;");
        QCOMPARE(run("mutate -r lib").out, "Mutated files: 1, mutants: 2\n");
    }

    void writesEachMutantWhole() {
        QCOMPARE(mutants(), (QMap<QString, QByteArray>{{placeOf(module("-")), module("-")},
                                                       {placeOf(module("+", "<=")), module("+", "<=")}}));
        QCOMPARE(
            run("mutate -v -r . ./lib/Lift.pm").out,
            "Reading lib/Lift.pm ... \nGenerating mutants ... 2\nSaving mutants ... ok\nMutated files: 1, mutants: 2\n");
    }

    void reportsSurvivorsAndRemovesTheKilled() {
        const QString survivor = "./mutants/" + placeOf(module("+", "<="));
        const Finished tested = run("test --remove --timeout 100");
        QCOMPARE(
            tested.out,
            "(1/2) ./mutants/" + placeOf(module("-")) + " ... ok\n(2/2) " + survivor + " ... not ok\n--- " + survivor +
                "\n+++ ./lib/Lift.pm\n@@ -1,4 +1,4 @@\n package Lift; # caf\uFFFD\r\n sub load { $_[0] + $_[1] }\r\n"
                "-sub is_full { $_[0] <= 4 }\r\n+sub is_full { $_[0] > 4 }\r\n 1;\r\nResult: FAIL (1/2)\n");
        QCOMPARE(tested.status, 255);
        QCOMPARE(mutants().values(), QByteArrayList{module("+", "<=")});
        QCOMPARE(filesBelow(program_->path("lib")).values(), QByteArrayList{module()});
    }

    void aTimeoutIsNoFailure() {
        const Finished tested =
            program_->run({"test", "--timeout=4", "--command",
                           "perl -Ilib -MLift -e 'sleep if Lift::is_full(1); exit 3 - Lift::load(1, 2)'"});
        DUEL_VERIFY_HOLDS(tested.out, " ... n/a (timeout 4s)\n--- ./mutants/");
        QVERIFY(tested.out.endsWith("\nResult: PASS\n"));
        QCOMPARE(tested.status, 0);
    }

    void refusesTestsThatAlwaysFail() {
        const Finished tested = run("test --command false");
        QCOMPARE(tested.status, 2);
        DUEL_VERIFY_HOLDS(tested.err, "unchanged project fail");
    }

    void keepsNoStaleMutant() {
        program_->write("lib/Lift.pm", module("*"));
        DUEL_VERIFY_HOLDS(run("test").err, "lib/Lift.pm has changed");
        run("mutate lib/Lift.pm");
        QCOMPARE(mutants().size(), 2);
        QVERIFY(mutants().contains(placeOf(module("/"))));
    }

    void namesAPathThatItCannotUse() {
        const auto before = mutants();
        for (const auto& [path, cause] : {std::pair("lib/Typo.pm", "lib/Typo.pm does not exist"),
                                          std::pair("lib", "With -r"), std::pair("..", "outside")}) {
            const Finished mutated = program_->run({"mutate", "lib/Lift.pm", path});
            QCOMPARE(mutated.status, 2);
            DUEL_VERIFY_HOLDS(mutated.err, cause);
        }
        QCOMPARE(mutants(), before);
    }
};

DUEL_TEST(PerlCommandsTest)

} // namespace duel::test

#include "perl_commands_test.moc"
