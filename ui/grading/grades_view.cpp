#include "ui/grading/grades_view.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/editor/code_editor.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/item_list.h"

#include <QAbstractTableModel>
#include <QFileInfo>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QWidget>

namespace duel {
namespace {

/// What a cell is sorted by.
constexpr int rankRole = Qt::UserRole;

QVariant gradeCell(const ExerciseGrade& grade, const GradedExercise& exercise, int role) {
    const bool graded = grade.state == GradeState::Graded;
    switch (role) {
    case Qt::DisplayRole:
        return cellText(grade, exercise);
    case rankRole:
        return graded ? grade.points : -1;
    case Qt::ToolTipRole:
        return htmlOf((exercise.title + '\n' + grade.reason).trimmed());
    case Qt::ForegroundRole:
        return graded ? theme().text : grade.state == GradeState::Broken ? theme().danger : theme().muted;
    case Qt::BackgroundRole:
        if (!graded || grade.points == 0 || exercise.outOf == 0)
            return {};
        return theme().coverage(1 + (Theme::coverageDepths - 1) * grade.points / exercise.outOf);
    default:
        return {};
    }
}

/// Whether something is wrong with a submission, beyond exercises that were not done.
bool hasProblems(const StudentGrade& student) {
    return !student.remarks.isEmpty() ||
           std::ranges::count(student.grades, GradeState::Broken, &ExerciseGrade::state) > 0;
}

/// A row for each student: the name, the total, each exercise, and the notes last.
class GradesModel : public QAbstractTableModel {
public:
    enum Column { Name, Total, FirstExercise };

    explicit GradesModel(GradeSheet sheet) : sheet_(std::move(sheet)) {}

    const GradeSheet& sheet() const { return sheet_; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(sheet_.students.size());
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : FirstExercise + static_cast<int>(sheet_.exercises.size()) + 1;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const StudentGrade& student = sheet_.students.at(index.row());
        const int column = index.column();
        const bool isText = column == Name || column == columnCount() - 1;
        if (!isText && role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (!isText && column != Total)
            return gradeCell(student.grades.at(column - FirstExercise), sheet_.exercises.at(column - FirstExercise),
                             role);
        if (role == rankRole && column <= Total)
            return column == Name ? index.row() : student.percent;
        if (role == Qt::FontRole && column == Total)
            return sizedFont(10, QFont::Bold);
        if (role == Qt::DecorationRole && column == Name)
            return hasProblems(student) ? colouredIcon("alert", theme().danger) : colouredIcon("done", theme().success);
        if (role != Qt::DisplayRole && role != rankRole && role != Qt::ToolTipRole)
            return {};
        const QString text = column == Name    ? student.name
                             : column == Total ? Tr::tr("%1%").arg(student.percent)
                                               : notesOf(student, sheet_.exercises);
        return role == Qt::ToolTipRole ? htmlOf(text) : text.simplified();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal)
            return {};
        const bool isText = section == Name || section == columnCount() - 1;
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignHCenter));
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = section == Name    ? Tr::tr("Student")
                             : section == Total ? Tr::tr("Total")
                             : isText           ? Tr::tr("Notes")
                                                : sheet_.exercises.at(section - FirstExercise).title;
        return role == Qt::ToolTipRole ? htmlOf(text) : text;
    }

private:
    GradeSheet sheet_;
};

class GradesView : public QWidget {
public:
    /// If no program can open a result file, the notice says so.
    GradesView(const GradeSheet& sheet, Notice& notice) : model_(sheet), notice_(notice) {
        sorted_.setSourceModel(&model_);
        sorted_.setSortRole(rankRole);
        setLayout(makeColumn(
            {makeSummary(), {makeSplitter(Qt::Vertical, {{makeStudents(), 66}, {makeMissed(), 34}}, "grades"), 1}}));
    }

private:
    QWidget* makeSummary() {
        const GradeSheet& sheet = model_.sheet();
        const auto count = static_cast<int>(sheet.students.size());
        int sum = 0;
        int noted = 0;
        for (const StudentGrade& student : sheet.students) {
            sum += student.percent;
            noted += hasProblems(student) ? 1 : 0;
        }
        QStringList facts{Tr::tr("%1% on average").arg(qRound(1.0 * sum / std::max(count, 1)))};
        if (noted > 0)
            facts << Tr::tr("%1 to look into").arg(noted);
        const auto opener = [this](const QString& caption, const QString& icon, const QString& path,
                                   Look look = Look::Plain) {
            QPushButton* button =
                onClick(makeButton(caption, look, icon), [this, path] { openWithSystem(path, notice_); });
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

    QWidget* makeStudents() {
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

    QWidget* makeMissed() const {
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
            const QString unreached =
                Tr::tr("The tests of %n student(s) never ran this code.", nullptr, mutant.notReached);
            change->load("// " + mutant.name + '\n' + diffText(mutant.change, " ").trimmed() +
                         (mutant.notReached > 0 ? "\n// " + unreached : QString()));
        });
        list->setCurrentRow(0);
        return new Card(list->accessibleName(), makeBox(makeRow({{list, 9}, {change, 11}})));
    }

    GradesModel model_;
    QSortFilterProxyModel sorted_;
    Notice& notice_;
};

} // namespace

QWidget* makeGradesView(const GradeSheet& sheet, Notice& notice) {
    return new GradesView(sheet, notice);
}

} // namespace duel
