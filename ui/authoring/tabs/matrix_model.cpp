#include "ui/authoring/tabs/matrix_model.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

namespace duel {
namespace {

QString originOf(const MatrixTest& test) {
    using enum MatrixTest::From;
    return textFor(test.from, {{Given, Tr::tr("Given")}, {Solution, Tr::tr("Solution")}, {Referee, Tr::tr("Referee")}});
}

} // namespace

QIcon iconOf(MutantWorth worth) {
    using enum MutantWorth;
    const Theme& colours = theme();
    const std::map<MutantWorth, std::pair<QString, QColor>> signs{
        {Broken, {"alert", colours.danger}},        {Equivalent, {"equivalent", colours.defender}},
        {Undecided, {"question", colours.warning}}, {Trivial, {"pass", colours.muted}},
        {Redundant, {"swap", colours.muted}},       {Useful, {"done", colours.success}}};
    return std::apply(colouredIcon, signs.at(worth));
}

void MatrixModel::setMatrix(const KillMatrix& matrix) {
    beginResetModel();
    tests_ = matrix.tests;
    rows_ = matrix.mutants;
    endResetModel();
}

int MatrixModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || rows_.empty() ? 0 : FirstTest + static_cast<int>(tests_.size());
}

QVariant MatrixModel::cell(const MatrixMutant& mutant, int column, int role) const {
    if (column >= FirstTest)
        return outcomeCell(mutant, column - FirstTest, role);
    if (role == Qt::ToolTipRole)
        return htmlOf(mutant.name + '\n' + mutant.reason);
    if (role == Qt::DecorationRole && column == Worth)
        return iconOf(mutant.worth);
    if (role != Qt::DisplayRole)
        return {};
    const QString stem = mutant.name.section('.', 0, -2);
    return column == Worth ? worthName(mutant.worth) : mutant.hidden ? Tr::tr("%1 (hidden)").arg(stem) : stem;
}

QVariant MatrixModel::outcomeCell(const MatrixMutant& mutant, int test, int role) const {
    const MatrixCell outcome = mutant.cells.at(test);
    using enum MatrixCell;
    const QString sentence = textFor(outcome, {{NotReached, Tr::tr("%1 does not reach %2")},
                                               {Survived, Tr::tr("%1 reaches %2, which survives")},
                                               {Killed, Tr::tr("%1 kills %2")}})
                                 .arg(tests_.at(test).file.name, mutant.name);
    switch (role) {
    case Qt::DisplayRole:
        return textFor(outcome, {{NotReached, ""}, {Survived, "○"}, {Killed, "✕"}});
    case Qt::AccessibleTextRole:
        return sentence;
    case Qt::ToolTipRole:
        return htmlOf(sentence);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::BackgroundRole:
        return outcome == NotReached ? QVariant()
               : outcome == Killed   ? theme().coverage(Theme::coverageDepths)
                                     : theme().tint(theme().attacker);
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (section < FirstTest && role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (section < FirstTest)
        return role != Qt::DisplayRole ? QVariant() : section == Name ? Tr::tr("Mutant") : Tr::tr("Worth");
    const auto test = tests_.begin() + section - FirstTest;
    if (role == Qt::DisplayRole)
        return QString(originOf(*test) + '\n' +
                       QString::number(std::ranges::count(tests_.begin(), test + 1, test->from, &MatrixTest::from)));
    if (role == Qt::ToolTipRole)
        return htmlOf((test->file.name + '\n' + test->problem).trimmed());
    if (role == Qt::ForegroundRole && !test->problem.isEmpty())
        return theme().danger;
    return {};
}

} // namespace duel
