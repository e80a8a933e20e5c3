#include "ui/editor/diff_view.h"

#include "engine/base/tr.h"
#include "engine/java/tokens.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/widgets.h"

#include <QStackedWidget>

#include <span>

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

/// The removed or the added rows of one change, as tokens.
struct Excerpt {
    explicit Excerpt(std::span<DiffRow> rows) : rows(rows) {
        QString text;
        for (const DiffRow& row : rows)
            text += row.text + '\n';
        tokens = tokenize(text);
        for (const Token& token : tokens)
            hashes.push_back(qHash(textAt(text, token.range)));
    }

    /// Marks a run of tokens in the rows.
    void mark(Range run) const {
        if (run.length() == 0)
            return;
        const Range marked{tokens.at(run.start).range.start, tokens.at(run.end - 1).range.end};
        int start = 0;
        for (DiffRow& row : rows) {
            const auto size = static_cast<int>(row.text.size());
            if (start < marked.end && start + size > marked.start) {
                const auto indent = static_cast<int>(row.text.indexOf(row.text.trimmed()));
                const Range within{std::max(marked.start - start, indent), std::min(marked.end - start, size)};
                if (within.length() > 0)
                    row.tokens.push_back(within);
            }
            start += size + 1;
        }
    }

    std::span<DiffRow> rows;
    std::vector<Token> tokens{};
    std::vector<std::size_t> hashes{};
};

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

Diff diffOf(const QString& before, const QString& after) {
    Diff diff(before.split('\n'), after.split('\n'));
    auto next = diff.rows.begin();
    const auto take = [&](DiffRow::Kind kind) {
        const auto first = next;
        next = std::find_if(first, diff.rows.end(), [kind](const DiffRow& row) { return row.kind != kind; });
        return std::span(first, next);
    };
    for (take(DiffRow::Kind::Same); next != diff.rows.end(); take(DiffRow::Kind::Same)) {
        const Excerpt removed(take(DiffRow::Kind::Removed));
        const Excerpt added(take(DiffRow::Kind::Added));
        for (const Gap& tokens : gapsBetween(removed.hashes, added.hashes)) {
            removed.mark(tokens.before);
            added.mark(tokens.after);
        }
    }
    return diff;
}

} // namespace duel
