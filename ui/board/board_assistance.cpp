// The part of `Board` that helps with writing.

#include "engine/assist/mismatch.h"
#include "engine/assist/smells.h"
#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/editor/code_assist.h"
#include "ui/editor/editor_text.h"

namespace duel {
namespace {

/// A value with the part marked in which it differs from the other.
QString valueHtml(const QString& value, const QString& other, const QColor& colour) {
    const qsizetype head = std::ranges::mismatch(value, other).in1 - value.begin();
    const qsizetype tail =
        std::mismatch(value.rbegin(), value.rend() - head, other.rbegin(), other.rend() - head).first - value.rbegin();
    // Of short values and numbers, the whole is easier to read.
    constexpr int shortest = 8;
    const bool whole = std::max(value.size(), other.size()) < shortest || value.toDouble() != 0;
    const qsizetype from = whole ? 0 : head;
    const qsizetype to = value.size() - (whole ? 0 : tail);
    if (value.isEmpty())
        return "<i>" + Tr::tr("an empty text") + "</i>";
    return QString("<span style='font-family:\"%1\"'>%2<b style='background:%3'>%4</b>%5</span>")
        .arg(codeFont().family(), htmlOf(value.first(from)), mix(theme().surface, colour, 0.25F).name(),
             htmlOf(value.sliced(from, to - from)), htmlOf(value.sliced(to)));
}

} // namespace

void Board::assistIn(CodeEditor* editor) {
    if (!editor || assists_.contains(editor))
        return;
    auto* assist = new CodeAssist(*editor, session_.services(), editorContextFor(editor));
    assists_[editor] = assist;
    if (classEditor_)
        assist->listMethodsOf(classEditor_);
    connect(assist, &CodeAssist::declarationFound, this, [this](const QString& source, Range name) {
        if (classEditor_ && classEditor_->text() == source)
            pointAt(*classEditor_, name);
        else
            showDeclaration(this, source, name);
    });
}

EditorContext Board::editorContextFor(const CodeEditor* editor) const {
    EditorContext editing{.subject = view().subject, .options = view().options};
    if (editor == classEditor_) {
        editing.writing = Writing::Mutant;
        editing.editable = view().options.editableLines;
        editing.mutants = view().mutants;
    } else if (side_ == Side::Defender) {
        editing.tests = view().tests;
    }
    return editing;
}

void Board::refreshContexts() {
    for (const auto& [editor, assist] : assists_)
        assist->setContext(editorContextFor(editor));
}

LiveCheck* Board::checkOf(CodeEditor* editor) const {
    const auto found = assists_.find(editor);
    return found == assists_.end() ? nullptr : found->second->check();
}

void Board::noteRun(const Request& sent, const Trial& trial) {
    if (LiveCheck* check = checkOf(editorFor({})); check && sent == request())
        check->showRun({trial.assertions, trial.calls});
}

void Board::noteFailure(CodeEditor* editor, const Rejection& rejection) {
    if (LiveCheck* check = checkOf(editor);
        check && (rejection.reason == Reason::FailsOnOriginal || rejection.reason == Reason::Flaky))
        check->addFailures(rejection.problems);
}

QString Board::adviceOn(const Trial& trial) const {
    if (side_ != Side::Defender || trial.lines.empty() || !addsLittle(trial.lines, view()))
        return {};
    return Tr::tr("It may add little: it reaches no line with a live mutant, and none that the tests so far miss.");
}

QString mismatchHtml(const Rejection& rejection) {
    if (rejection.reason != Reason::FailsOnOriginal || rejection.problems.empty())
        return {};
    const QString& thrown = rejection.problems.front().message;
    const std::optional<Mismatch> mismatch = mismatchIn(thrown);
    const qsizetype details = rejection.message.lastIndexOf('\n', rejection.message.indexOf(thrown));
    if (!mismatch || details < 0)
        return {};
    const QString row = "<tr><td style='padding-right:12px'><b>%1</b></td><td>%2</td></tr>";
    return "<div>" + htmlOf(rejection.message.first(details)) + "</div><table>" +
           row.arg(Tr::tr("Expected"), valueHtml(mismatch->expected, mismatch->actual, theme().defender)) +
           row.arg(Tr::tr("Actual"), valueHtml(mismatch->actual, mismatch->expected, theme().danger)) + "</table>" +
           QString("<div style='color:%1'>%2</div>")
               .arg(theme().muted.name(), htmlOf(rejection.message.sliced(details + 1)));
}

} // namespace duel
