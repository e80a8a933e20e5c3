#include "ui/grading/grades_model.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

namespace duel {
namespace {

QVariant gradeCell(const ExerciseGrade& grade, const SheetExercise& exercise, int role) {
    const bool graded = grade.state == GradeState::Graded;
    const double points = pointsOf(grade, exercise);
    switch (role) {
    case Qt::DisplayRole:
        return cellText(grade, exercise);
    case GradesModel::rankRole:
        return graded ? points : -1;
    case Qt::ToolTipRole:
        return htmlOf((exercise.title + '\n' + grade.reason).trimmed());
    case Qt::ForegroundRole:
        return graded ? theme().text : grade.state == GradeState::Broken ? theme().danger : theme().muted;
    case Qt::BackgroundRole:
        if (points == 0)
            return {};
        return theme().coverage(1 + static_cast<int>((Theme::coverageDepths - 1) * points / exercise.outOf));
    default:
        return {};
    }
}

QIcon iconOf(const StudentGrade& student) {
    if (student.byHand != HandMark())
        return colouredIcon("pencil", theme().defender);
    if (student.needsALook())
        return colouredIcon("alert", theme().danger);
    const bool isComplete = std::ranges::count(student.grades, GradeState::Missing, &ExerciseGrade::state) == 0;
    return isComplete ? colouredIcon("done", theme().success) : colouredIcon("info", theme().muted);
}

} // namespace

void GradesModel::setSheet(const GradeSheet& sheet) {
    beginResetModel();
    sheet_ = sheet;
    endResetModel();
}

void GradesModel::adjust(const Adjustments& adjustments) {
    GradeSheet changed = sheet_;
    changed.adjustments = adjustments;
    applyAdjustments(changed);
    sheet_ = std::move(changed);
    emit dataChanged(index(0, Name), index(rowCount() - 1, Notes));
    emit headerDataChanged(Qt::Horizontal, FirstExercise, columnCount() - 1);
}

int GradesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(sheet_.students.size());
}

int GradesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstExercise + static_cast<int>(sheet_.exercises.size());
}

QVariant GradesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const StudentGrade& student = sheet_.students.at(index.row());
    const int column = index.column();
    if (role == Qt::TextAlignmentRole && column != Name && column != Notes)
        return Qt::AlignCenter;
    if (column >= FirstExercise)
        return gradeCell(student.grades.at(column - FirstExercise), sheet_.exercises.at(column - FirstExercise), role);
    if (role == rankRole && column != Notes)
        return column == Name ? index.row() : student.percent();
    if (role == Qt::FontRole && column == Total)
        return sizedFont(10, QFont::Bold);
    if (role == Qt::DecorationRole && column == Name)
        return iconOf(student);
    if (role != Qt::DisplayRole && role != rankRole && role != Qt::ToolTipRole)
        return {};
    const QString text = column == Name    ? rowName(student.identity)
                         : column == Total ? Tr::tr("%1%").arg(student.percent())
                                           : noteLinesOf(student, sheet_.exercises).join('\n');
    return role == Qt::ToolTipRole ? htmlOf(text) : text.simplified();
}

QVariant GradesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (section == Name || section == Notes ? Qt::AlignLeft : Qt::AlignHCenter));
    if (section < FirstExercise)
        return role == Qt::DisplayRole ? QStringList{Tr::tr("Student"), Tr::tr("Total"), Tr::tr("Notes")}.at(section)
                                       : QVariant();
    const SheetExercise& exercise = sheet_.exercises.at(section - FirstExercise);
    return role == Qt::DisplayRole   ? columnName(exercise)
           : role == Qt::ToolTipRole ? htmlOf(exercise.title)
                                     : QVariant();
}

} // namespace duel
