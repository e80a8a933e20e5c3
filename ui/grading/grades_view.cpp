#include "ui/grading/grades_view.h"

#include "engine/base/tr.h"
#include "ui/board/story.h"
#include "ui/editor/code_editor.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/notice.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

namespace duel {

GradesView::GradesView(const GradeSheet& sheet, Notice& notice) : model_(sheet), notice_(notice) {
    sorted_.setSourceModel(&model_);
    sorted_.setSortRole(GradesModel::rankRole);
    setLayout(makeColumn(
        {makeSummary(), {makeSplitter(Qt::Vertical, {{makeStudents(), 66}, {makeMissed(), 34}}, "grades"), 1}}));
}

QWidget* GradesView::makeSummary() {
    const GradeSheet& sheet = model_.sheet();
    const auto count = static_cast<int>(sheet.students.size());
    int sum = 0;
    int noted = 0;
    for (const StudentGrade& student : sheet.students) {
        sum += student.percent;
        noted += needsALook(student) ? 1 : 0;
    }
    QStringList facts{Tr::tr("%1% on average").arg(qRound(1.0 * sum / std::max(count, 1)))};
    if (noted > 0)
        facts << Tr::tr("%1 to look into").arg(noted);
    const auto opener = [this](const QString& caption, const QString& icon, const QString& path,
                               Look look = Look::Plain) {
        QPushButton* button = onClick(makeButton(caption, look, icon), [this, path] { openWithSystem(path, notice_); });
        button->setToolTip(htmlOf(path));
        return button;
    };
    return makeBannerFrame(
        theme().success,
        makeRow({makePicture(colouredIcon("grade", theme().success), 40),
                 {makeColumn({makeLabel(Tr::tr("%n student(s) graded", nullptr, count), Type::Title),
                              makeLabel(facts.join(" · "))},
                             0),
                  1},
                 opener(Tr::tr("Folder"), "folder", QFileInfo(sheet.csvFile).path()),
                 opener(Tr::tr("Class report"), "book", sheet.classPage),
                 named("open-csv", opener(Tr::tr("Open the CSV"), "matrix", sheet.csvFile, Look::Defend))},
                10, {16, 10, 12, 10}));
}

QWidget* GradesView::makeStudents() {
    auto* table = new WithPlaceholder<QTableView>;
    setUpTable(named("grade-table", table), Tr::tr("Grades"), &sorted_);
    table->setPlaceholder(Tr::tr("No hand-in and no JUnit file was found there."));
    table->setSelectionMode(QTableView::SingleSelection);
    table->setSortingEnabled(true);
    table->sortByColumn(GradesModel::Name, Qt::AscendingOrder);
    table->horizontalHeader()->setStretchLastSection(true);
    followLook(table, [table] {
        const QHeaderView* header = table->horizontalHeader();
        for (int column = 0; column < header->count(); ++column)
            table->setColumnWidth(
                column, std::max(header->sectionSizeHint(column), scaled(column == GradesModel::Name ? 190 : 72)));
    });
    setFocusProxy(table);

    const auto current = [this, table]() -> const StudentGrade& {
        return model_.sheet().students.at(sorted_.mapToSource(table->currentIndex()).row());
    };
    QPushButton* feedback =
        onClick(named("open-feedback", makeButton(Tr::tr("Open the feedback"), Look::Small, "book")),
                [this, current] { openWithSystem(current().feedbackPage, notice_); });
    QLabel* notes = makeLabel(Tr::tr("Select a student for the notes and the page of feedback."), Type::Caption);
    notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    feedback->setEnabled(false);
    connect(table, &QTableView::activated, feedback, &QPushButton::click);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [=, this] {
        feedback->setEnabled(table->currentIndex().isValid());
        if (!feedback->isEnabled())
            return;
        const QString text = notesOf(current(), model_.sheet().exercises);
        notes->setText((text.isEmpty() ? current().submission : text).simplified());
        notes->setToolTip(htmlOf(text));
    });
    auto* card = new Card(Tr::tr("Students"), table);
    card->addFooter(makeRow({{notes, 1}, feedback}));
    return card;
}

QWidget* GradesView::makeMissed() const {
    const GradeSheet& sheet = model_.sheet();
    auto* list = new ItemList(Tr::tr("Most missed mutants"), 2);
    list->setPlaceholder(Tr::tr("Mutants that students' tests missed would appear here. None was missed."));
    for (const MissedMutant& mutant : sheet.missed)
        list->add({QString("%1 · %2").arg(mutant.exercise, linesText(mutant.lines)),
                   Tr::tr("missed by %1 of %2").arg(mutant.missedBy).arg(mutant.students)},
                  colouredIcon("bug", theme().attacker));
    auto* change = new CodeEditor(Tr::tr("The mutant's change"), CodeEditor::Access::Read);
    change->setMarginLineNumbers(0, false);
    if (sheet.missed.empty())
        change->hide();
    list->onCurrentRow([change, missed = sheet.missed](int row) {
        const MissedMutant& mutant = missed.at(row);
        const QString unreached = Tr::tr("The tests of %n student(s) never ran this code.", nullptr, mutant.notReached);
        change->load("// " + mutant.name + '\n' + diffText(mutant.change, " ").trimmed() +
                     (mutant.notReached > 0 ? "\n// " + unreached : QString()));
    });
    list->setCurrentRow(0);
    return new Card(list->accessibleName(), makeBox(makeRow({{list, 9}, {change, 11}})));
}

} // namespace duel
