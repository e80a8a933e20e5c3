#include "engine/doctor/doctor.h"
#include "engine/game/attempt.h"
#include "engine/grading/grade_sheet.h"
#include "engine/packs/format/pack_library.h"
#include "engine/packs/play/puzzle_status.h"
#include "engine/packs/sharing/pack_history.h"
#include "engine/packs/sharing/pack_installer.h"
#include "engine/referee/referee.h"
#include "engine/store/encounters.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

/// Users' files and scripts hold these names, so a value that is renamed in the source must fail a test.
class StoredNamesTest : public QObject {
    Q_OBJECT

    template <typename Enum>
    static void check(const QString& names) {
        for (const QString& name : names.split(' '))
            QVERIFY2(fromName<Enum>(name), qPrintable(name));
    }

private slots:
    void everyReleasedNameIsStillKnown() {
        check<Side>("attacker defender");
        check<PlayerKind>("person computer remote");
        check<Mode>("practice hot-seat solo-defend solo-attack defender-puzzle attacker-puzzle "
                    "equivalence-puzzle teams melee");
        check<Strength>("easy normal hard");
        check<RuleLevel>("relaxed moderate strict");
        check<Visibility>("open hidden");
        check<Library>("hamcrest assertj mockito truth");
        check<MoveKind>("attack defend claim accept prove pass end time-up hint");
        check<Outcome>("survived failed never-ended out-of-memory does-not-compile skipped unconfirmed "
                       "flaky outdated");
        check<Award>("arrived survived kill untouched killed-on-arrival disproved forfeit claim-won");
        check<Reason>("compile-error unchanged duplicate rule fails-on-original flaky does-not-kill "
                      "too-large not-allowed bad-request");
        check<Phase>("free answer attack defend last-answer over");
        check<Ending>("rounds-played time-up ended resigned");
        check<MutantState>("alive killed claimed equivalent proved");
        check<SubmissionKind>("test mutant equivalent");
        check<AttemptResult>("rejected missed unproven advanced solved");
        check<Encounter>("killed missed neither");
        check<ExerciseKind>("defender attacker equivalence match");
        check<GradeState>("graded broken missing");
        check<Ruling>("different equivalent undecided");
        check<PackOrigin>("built-in installed folder");
        check<InstallOutcome>("installed updated unchanged");
        check<PuzzleStatus>("unsolved solved answered changed");
        check<FileStatus>("added changed removed");
        check<SetUpPart>("jdk jars sandbox trial exercises data");
        check<Health>("ok failed skipped");
    }
};

DUEL_TEST(StoredNamesTest)

} // namespace duel::test

#include "stored_names_test.moc"
