#include "tests/support/suite.h"
#include "ui/board/row_models.h"
#include "ui/lobby/classes_model.h"
#include "ui/lobby/games_model.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace duel::test {
namespace {

QStringList columnOf(const QAbstractItemModel& model, int column) {
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row)
        cells << model.index(row, column).data().toString();
    return cells;
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void liveMutantsComeFirstUnlessTheOrderIsHeld() {
        MutantsModel model;
        MutantOrder order(model);
        const QAbstractItemModelTester modelTester(&model);
        const QAbstractItemModelTester orderTester(&order);
        model.setRows({{.id = MutantId{1}, .lines = {3, 4}},
                       {.id = MutantId{2}, .state = MutantState::Killed, .killer = TestId{7}},
                       {.id = MutantId{3}, .state = MutantState::Claimed},
                       {.id = MutantId{4}, .state = MutantState::Equivalent},
                       {.id = MutantId{5}, .state = MutantState::Proved}});
        QCOMPARE(columnOf(order, MutantsModel::Name), QStringList({"#3", "#1", "#5", "#4", "#2"}));
        QCOMPARE(columnOf(order, MutantsModel::Place).at(1), "lines 3–4");
        order.hold(true);
        std::vector<Mutant> later;
        for (int id = 1; id <= 6; ++id)
            later.push_back({.id = MutantId{id}, .state = id < 6 ? MutantState::Proved : MutantState::Alive});
        model.setRows(later);
        QCOMPARE(columnOf(order, MutantsModel::Name), QStringList({"#3", "#1", "#5", "#4", "#2", "#6"}));
        order.hold(false);
        QCOMPARE(columnOf(order, MutantsModel::Name), QStringList({"#6", "#5", "#4", "#3", "#2", "#1"}));
    }

    void newTestsComeFirstAndTheOthersKeepTheirIndexes() {
        TestsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows({{.id = TestId{1}}});
        const QPersistentModelIndex first = model.index(0, 0);
        model.growRows({{.id = TestId{2}, .kills = {MutantId{4}, MutantId{5}}}, {.id = TestId{1}}}, true);
        QCOMPARE(columnOf(model, TestsModel::Kills), QStringList({"killed #4, #5", "no kills"}));
        QCOMPARE(first.row(), 1);
    }

    void aGameShowsItsClassSideAndScore() {
        GamesModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows({{.className = "Ticket",
                        .options = {.mode = Mode::HotSeat},
                        .players = playersFor(Mode::HotSeat, {{"%2"}}),
                        .score = {9, 7},
                        .phase = Phase::Defend,
                        .round = 3,
                        .turn = Side::Defender}});
        QCOMPARE(model.index(0, 0).data(Qt::AccessibleTextRole).toString(),
                 "Ticket, Defender's turn · round 3 of 8 · %2 against Defender, score 9 : 7");
    }

    void eachBundledClassIsDescribedInASentenceAndListedOnce() {
        ClassesModel model;
        const QAbstractItemModelTester tester(&model);
        const std::vector<OfferedClass> files = readBundledClasses();
        QVERIFY(!files.empty());
        for (const OfferedClass& file : files) {
            QCOMPARE(model.put(file), model.put(file));
            QVERIFY2(file.description.endsWith('.') && !file.description.contains('*'), qPrintable(file.description));
        }
        QCOMPARE(model.rowCount(), std::ssize(files));
    }
};

DUEL_TEST(ModelsTest)

} // namespace duel::test

#include "models_test.moc"
