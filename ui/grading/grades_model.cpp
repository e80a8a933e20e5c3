#include "ui/grading/grades_model.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

namespace duel {
namespace {

QVariant gradeCell(const ExerciseGrade& grade, const GradedExercise& exercise, int role) {
    const bool graded = grade.state == GradeState::Graded;
    switch (role) {
    case Qt::DisplayRole:
        return cellText(grade, exercise);
    case GradesModel::rankRole:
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

} // namespace

bool needsALook(const StudentGrade& student) {
    return !student.remarks.isEmpty() ||
           std::ranges::count(student.grades, GradeState::Broken, &ExerciseGrade::state) > 0;
}

int GradesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(sheet_.students.size());
}

int GradesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstExercise + static_cast<int>(sheet_.exercises.size()) + 1;
}

QVariant GradesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const StudentGrade& student = sheet_.students.at(index.row());
    const int column = index.column();
    const bool isText = column == Name || column == columnCount() - 1;
    if (!isText && role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (!isText && column != Total)
        return gradeCell(student.grades.at(column - FirstExercise), sheet_.exercises.at(column - FirstExercise), role);
    if (role == rankRole && column <= Total)
        return column == Name ? index.row() : student.percent;
    if (role == Qt::FontRole && column == Total)
        return sizedFont(10, QFont::Bold);
    if (role == Qt::DecorationRole && column == Name)
        return needsALook(student) ? colouredIcon("alert", theme().danger) : colouredIcon("done", theme().success);
    if (role != Qt::DisplayRole && role != rankRole && role != Qt::ToolTipRole)
        return {};
    const QString text = column == Name    ? student.name
                         : column == Total ? Tr::tr("%1%").arg(student.percent)
                                           : notesOf(student, sheet_.exercises);
    return role == Qt::ToolTipRole ? htmlOf(text) : text.simplified();
}

QVariant GradesModel::headerData(int section, Qt::Orientation orientation, int role) const {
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

} // namespace duel
