#include "ui/editor/find_bar.h"

#include "engine/base/tr.h"
#include "ui/editor/code_editor.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>
#include <QShortcut>

namespace duel {
namespace {

class FindBar : public QWidget {
public:
    explicit FindBar(CodeEditor* editor);

private:
    void open(bool replace);
    /// Selects the next match from a byte position, wrapping round.
    void find(bool forward, long from);
    void findNext(bool forward);
    long search(long from, long to);
    void replaceOne();
    void replaceAll();

    CodeEditor* editor_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QCheckBox* matchCase_;
    QLabel* outcome_;
    QWidget* replaceRow_ = nullptr;
};

FindBar::FindBar(CodeEditor* editor)
    : editor_(editor), wanted_(named("find", makeField(Tr::tr("Find"), {}, Tr::tr("Find")))),
      replacement_(makeField(Tr::tr("Replace with"), {}, Tr::tr("Replace with"))),
      matchCase_(new QCheckBox(Tr::tr("Match case"))), outcome_(makeLabel({}, Type::Caption)) {
    QPushButton* previous = onClick(makeIconButton(Tr::tr("Previous match"), "up"), [this] { findNext(false); });
    QPushButton* next = onClick(makeIconButton(Tr::tr("Next match"), "down"), [this] { findNext(true); });
    QPushButton* close = makeIconButton(Tr::tr("Close the find bar"), "close");
    QPushButton* one = onClick(makeButton(Tr::tr("Replace")), [this] { replaceOne(); });
    QPushButton* all = onClick(named("replace-all", makeButton(Tr::tr("Replace all"))), [this] { replaceAll(); });
    replaceRow_ = makeBox(makeRow({{replacement_, 1}, one, all}, 4));
    setLayout(makeColumn({makeRow({{wanted_, 1}, outcome_, matchCase_, previous, next, close}, 4), replaceRow_}, 4,
                         {8, 4, 6, 2}));
    setTabOrder(wanted_, replacement_);
    hide();

    const auto shortcut = [this](QWidget* scope, const QKeySequence& keys, const auto& action) {
        return new QShortcut(keys, scope, this, action, Qt::WidgetWithChildrenShortcut);
    };
    QShortcut* escapeInEditor = shortcut(editor, Qt::Key_Escape, [close] { close->click(); });
    escapeInEditor->setEnabled(false);
    shortcut(this, Qt::Key_Escape, [close] { close->click(); });
    shortcut(this, Qt::Key_F3, [this] { findNext(true); });
    shortcut(this, Qt::SHIFT | Qt::Key_F3, [this] { findNext(false); });
    shortcut(this, Qt::CTRL | Qt::Key_H, [this] { open(true); });

    connect(editor, &CodeEditor::findRequested, this, [this, escapeInEditor](bool replace) {
        escapeInEditor->setEnabled(true);
        open(replace);
    });
    connect(close, &QPushButton::clicked, this, [this, escapeInEditor] {
        escapeInEditor->setEnabled(false);
        editor_->setFocus();
        hide();
    });
    connect(editor, &CodeEditor::findNextRequested, this, &FindBar::findNext);
    connect(wanted_, &QLineEdit::textEdited, this,
            [this] { find(true, editor_->send(CodeEditor::SCI_GETSELECTIONSTART)); });
    connect(wanted_, &QLineEdit::returnPressed, this, [this] { findNext(true); });
    connect(replacement_, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
}

void FindBar::open(bool replace) {
    if (const QString selected = editor_->selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        wanted_->setText(selected);
    outcome_->clear();
    replaceRow_->setVisible(replace && !editor_->isReadOnly());
    show();
    wanted_->setFocus();
    wanted_->selectAll();
}

long FindBar::search(long from, long to) {
    const QByteArray bytes = wanted_->text().toUtf8();
    if (bytes.isEmpty())
        return -1;
    editor_->send(CodeEditor::SCI_SETSEARCHFLAGS, matchCase_->isChecked() ? CodeEditor::SCFIND_MATCHCASE : 0);
    editor_->send(CodeEditor::SCI_SETTARGETRANGE, from, to);
    return editor_->SendScintilla(CodeEditor::SCI_SEARCHINTARGET, static_cast<uintptr_t>(bytes.size()),
                                  bytes.constData());
}

void FindBar::find(bool forward, long from) {
    const long end = forward ? editor_->length() : 0;
    long found = search(from, end);
    if (found < 0)
        found = search(editor_->length() - end, end);
    outcome_->setText(found < 0 && !wanted_->text().isEmpty() ? Tr::tr("No match") : QString());
    if (found >= 0)
        editor_->send(CodeEditor::SCI_SETSEL, found, editor_->send(CodeEditor::SCI_GETTARGETEND));
}

void FindBar::findNext(bool forward) {
    find(forward, editor_->send(forward ? CodeEditor::SCI_GETSELECTIONEND : CodeEditor::SCI_GETSELECTIONSTART));
}

void FindBar::replaceOne() {
    const long start = editor_->send(CodeEditor::SCI_GETSELECTIONSTART);
    if (search(start, editor_->send(CodeEditor::SCI_GETSELECTIONEND)) == start) {
        editor_->replaceTarget(replacement_->text());
        editor_->send(CodeEditor::SCI_GOTOPOS, editor_->send(CodeEditor::SCI_GETTARGETEND));
    }
    findNext(true);
}

void FindBar::replaceAll() {
    if (editor_->isReadOnly())
        return;
    int count = 0;
    editor_->beginUndoAction();
    for (long from = 0; search(from, editor_->length()) >= 0; from = editor_->send(CodeEditor::SCI_GETTARGETEND)) {
        editor_->replaceTarget(replacement_->text());
        ++count;
    }
    editor_->endUndoAction();
    outcome_->setText(Tr::tr("%n replaced", nullptr, count));
}

} // namespace

QWidget* withFindBar(CodeEditor* editor) {
    QWidget* box = makeBox(makeColumn({{editor, 1}, new FindBar(editor)}, 0));
    box->setFocusProxy(editor);
    return box;
}

} // namespace duel
