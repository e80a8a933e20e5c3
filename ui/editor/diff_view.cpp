#include "ui/editor/diff_view.h"

#include "engine/base/tr.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/widgets.h"

#include <QStackedWidget>

namespace duel {
namespace {

/// Each kind of row has the background marker of its own number.
int markerOf(DiffRow::Kind kind) {
    return static_cast<int>(kind);
}

QString signOfRow(DiffRow::Kind kind) {
    if (kind == DiffRow::Kind::Removed)
        return "−";
    return kind == DiffRow::Kind::Added ? "+" : " ";
}

} // namespace

DiffPane::DiffPane(const QString& accessibleName) : CodeEditor(accessibleName, Access::Read) {
    setMarginType(0, TextMarginRightJustified);
    setBraceMatching(NoBraceMatch);
    followLook(this, [this] {
        for (const auto& [kind, colour] : {std::pair{DiffRow::Kind::Removed, theme().tint(theme().defender)},
                                           {DiffRow::Kind::Added, theme().tint(theme().attacker)}}) {
            markerDefine(Background, markerOf(kind));
            setMarkerBackgroundColor(colour, markerOf(kind));
        }
    });
}

void DiffPane::setRows(const std::vector<DiffRow>& rows) {
    QString shown;
    std::vector<Range> removed;
    std::vector<Range> added;
    Range firstToken;
    for (const DiffRow& row : rows) {
        const auto start = static_cast<int>(shown.size());
        for (const Range token : row.tokens) {
            auto& marks = row.kind == DiffRow::Kind::Removed ? removed : added;
            marks.push_back({start + token.start, start + token.end});
            if (firstToken.length() == 0)
                firstToken = marks.back();
        }
        shown += row.text + '\n';
        digits_ = std::max(digits_, static_cast<int>(QString::number(row.line).size()));
    }
    shown.chop(1);
    markerDeleteAll();
    load(shown, firstToken.end);
    clearMarginText();
    indicate(RemovedToken, removed);
    indicate(ChangedToken, added);

    for (int index = 0; const DiffRow& row : rows) {
        if (row.kind != DiffRow::Kind::Same)
            markerAdd(index, markerOf(row.kind));
        if (row.line > 0)
            setMarginText(index, QString::number(row.line) + ' ' + signOfRow(row.kind), STYLE_LINENUMBER);
        ++index;
    }
    fitMargins();
    const auto change = std::ranges::find_if(rows, [](const DiffRow& row) { return row.kind != DiffRow::Kind::Same; });
    reveal(change == rows.end() ? 1 : static_cast<int>(change - rows.begin()) + 1);
}

void DiffPane::fitMargins() {
    setMarginWidth(0, QString(digits_ + 3, '9'));
}

QWidget* makeChangesPane(const QString& original, ClassEditor* editor) {
    auto* pages = new QStackedWidget;
    auto* diff = named("changes", new DiffPane(Tr::tr("Your changes")));
    pages->addWidget(makePlaceholder(Tr::tr("Edit the class to plant a bug. What you change will appear here.")));
    pages->addWidget(diff);
    const auto show = [pages, diff, original, editor] {
        const std::vector<DiffRow> rows = diffOf(original, editor->text()).changesOnly();
        diff->setRows(rows);
        pages->setCurrentIndex(rows.empty() ? 0 : 1);
    };
    QObject::connect(editor, &ClassEditor::edited, pages, show);
    show();
    return pages;
}

} // namespace duel
