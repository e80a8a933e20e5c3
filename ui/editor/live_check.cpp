#include "ui/editor/live_check.h"

#include "engine/base/tr.h"
#include "ui/editor/editor_text.h"
#include "ui/editor/status_line.h"

#include <QKeyEvent>

namespace duel {
namespace {

constexpr std::chrono::milliseconds shortestPause{450};
constexpr std::chrono::milliseconds longestPause{3000};
constexpr std::chrono::milliseconds timeToFinishStatement{2500};

QString fullMessageOf(const Remark& remark) {
    if (remark.problem.message.startsWith("no suitable "))
        return remark.fullMessage() + '\n' + Tr::tr("Ctrl+Shift+Space, inside the brackets, shows the parameters.");
    return remark.fullMessage();
}

} // namespace

LiveCheck::LiveCheck(const AidContext& context, Completion& completion, StatusLine& status)
    : EditorAid(context), completion_(completion), status_(status), pause_(shortestPause, [this] { check(); }),
      typingTimer_(timeToFinishStatement, [this] { showRemarks(); }) {
    connect(&editor(), &CodeEditor::textChanged, this, [this] {
        run_.reset();
        tip_.hide();
        reviewed_.clear();
        failures_.clear();
        note_.clear();
        typingTimer_.start();
        showStatus();
        schedule();
    });
    // Loading a text does not count as typing, so no import is added to it.
    connect(&editor(), &CodeEditor::typed, this, [this] { edited_ = true; });
    // Scintilla ignores changes to indicators while it reports a change of the text.
    connect(&editor(), &CodeEditor::textChanged, this, &LiveCheck::underline, Qt::QueuedConnection);
    connect(&editor(), &CodeEditor::cursorPositionChanged, this, [this] {
        if (isOpen() && caretOf(editor()) != tipCaret_)
            tip_.hide();
        if (!reviewed_.empty() && typingTimer_.isActive())
            underline();
        showStatus();
    });
    note_ = Tr::tr("Ctrl+Space suggests what to write.");
    showStatus();
    if (editing().writing == CodeKind::Test && editing().options)
        status_.showLimitsLeft({}, editing().options->testLimits);
}

void LiveCheck::schedule() {
    job().drop();
    pause_.start();
}

void LiveCheck::check() {
    if (!editor().isVisible())
        return;
    // A word that is being completed is not wrong yet, and a move that is being judged has the worker to itself.
    if (completion_.isBusy() || editor().isReadOnly())
        return pause_.start();
    checking_.start();
    const auto review = [warm = warm_](Assistant& assistant, const EditorContext& editing, const QString& text) {
        if (!warm)
            assistant.warmUp(editing, text);
        return assistant.review(editing, text);
    };
    ask(
        review, [this](const Review& found) { take(found); },
        [this](const Failure& failure) {
            status_.showNote(Tr::tr("The text cannot be checked as you type. %1").arg(failure.message));
        });
}

void LiveCheck::take(const Review& review) {
    // A long text is checked less eagerly, so that a Try seldom finds the worker busy with it.
    if (std::exchange(warm_, true))
        pause_.setInterval(std::clamp(std::chrono::milliseconds(checking_.elapsed()), shortestPause, longestPause));
    if (addUnambiguousImports(review))
        return;
    reviewed_ = review.remarks;
    if (review.spending && editing().options)
        status_.showLimitsLeft(run_.value_or(*review.spending), editing().options->testLimits);
    showRemarks();
}

bool LiveCheck::addUnambiguousImports(const Review& review) {
    const QString text = editor().text();
    imported_.removeIf([&](const QString& name) { return !text.contains(name.section('.', -1)); });
    // An edit would clear the redo history.
    if (!edited_ || editor().isReadOnly() || editor().isRedoAvailable() || completion_.isBusy())
        return false;
    const int caret = caretOf(editor());
    std::vector<Edit> edits;
    QSet<QString> names;
    for (const Remark& remark : review.remarks) {
        if (remark.imports.size() != 1 || imported_.contains(remark.imports.front().qualified))
            continue;
        // At the caret, it may be the start of a longer name.
        const Edit edit = importing(editing(), text, remark.unresolvedWord(), remark.imports.front());
        if (remark.unresolvedWord().end != caret && std::ranges::count(edits, edit) == 0) {
            edits.push_back(edit);
            names.insert(remark.imports.front().qualified);
        }
    }
    if (edits.empty())
        return false;
    imported_ += names;
    std::ranges::sort(edits, {}, &Edit::text);
    applyEdits(editor(), edits);
    QStringList sorted = names.values();
    sorted.sort();
    note_ = (editing().mayImport() ? Tr::tr("Imported %1.") : Tr::tr("Written in full: %1.")).arg(sorted.join(", "));
    showStatus();
    return true;
}

void LiveCheck::addFailures(const std::vector<Problem>& problems) {
    failures_.clear();
    for (const Problem& problem : problems)
        failures_.push_back({Remark::Weight::Failure, problem});
    showRemarks();
}

void LiveCheck::showRun(TestUsage spending) {
    run_ = spending;
    if (editing().options)
        status_.showLimitsLeft(spending, editing().options->testLimits);
}

bool LiveCheck::isUnfinished() const {
    if (!edited_ || !typingTimer_.isActive() || reviewed_.empty())
        return false;
    const Problem& first = reviewed_.front().problem;
    // What is missing at the end of the caret's line is sometimes reported on the next.
    return first.line >= editor().currentLine() &&
           (first.message.endsWith(" expected") || first.message.startsWith("illegal start") ||
            first.message == "not a statement");
}

void LiveCheck::showRemarks() {
    underline();
    showStatus();
}

std::vector<Remark> LiveCheck::remarks() const {
    std::vector<Remark> all = failures_;
    if (!isUnfinished())
        all.insert(all.end(), reviewed_.begin(), reviewed_.end());
    std::ranges::stable_sort(all, {}, [](const Remark& remark) { return remark.problem.range.start; });
    return all;
}

void LiveCheck::underline() {
    for (const auto indicator : {CodeEditor::LiveProblem, CodeEditor::LiveSmell}) {
        const bool smell = indicator == CodeEditor::LiveSmell;
        std::vector<Range> ranges;
        for (const Remark& remark : remarks())
            if ((remark.weight == Remark::Weight::Smell) == smell)
                ranges.push_back(remark.problem.range);
        if (!ranges.empty()) {
            editor().indicatorDefine(smell ? CodeEditor::DashesIndicator : CodeEditor::SquiggleIndicator, indicator);
            editor().setIndicatorForegroundColor(colourOf(smell ? Remark::Weight::Smell : Remark::Weight::Error),
                                                 indicator);
        }
        editor().indicate(indicator, ranges);
    }
}

void LiveCheck::showStatus() {
    const std::vector<Remark> all = remarks();
    if (all.empty())
        return status_.showNote(note_);
    const auto here =
        std::ranges::find(all, editor().currentLine(), [](const Remark& each) { return each.problem.line; });
    status_.showRemark(here == all.end() ? all.front() : *here, static_cast<int>(all.size()) - 1);
}

QString LiveCheck::messageAt(int offset) const {
    QStringList messages;
    for (const Remark& remark : remarks())
        if (remark.problem.range.contains({offset, offset + 1}))
            messages << fullMessageOf(remark);
    return messages.join('\n');
}

bool LiveCheck::takeKey(const QKeyEvent& key) {
    edited_ = edited_ || key.matches(QKeySequence::Paste);
    if (key.key() == Qt::Key_F8)
        goToNext(!key.modifiers().testFlag(Qt::ShiftModifier));
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && key.modifiers().testFlag(Qt::AltModifier))
        offerImports();
    else
        return false;
    return true;
}

void LiveCheck::goToNext(bool forward) {
    typingTimer_.stop();
    showRemarks();
    std::vector<Remark> all = remarks();
    if (all.empty())
        return;
    if (!forward)
        std::ranges::reverse(all);
    const int caret = caretOf(editor());
    const auto next = std::ranges::find_if(all, [&](const Remark& remark) {
        return forward ? remark.problem.range.start > caret : remark.problem.range.start < caret;
    });
    const Remark& remark = next == all.end() ? all.front() : *next;
    const bool hasPlace = remark.problem.range.length() > 0;
    tipCaret_ = hasPlace ? remark.problem.range.start : caret;
    applySplice(editor(), {{}, tipCaret_});
    FloatingTip& tip = tip_.over(editor());
    tip.say(Tr::tr("Problem"), plainTextHtml(hasPlace ? messageAt(tipCaret_) : fullMessageOf(remark)));
    showBeside(tip, editor(), tipCaret_, Beside::Below, 8);
}

void LiveCheck::offerImports() {
    std::vector<Remark> curable = remarks();
    std::erase_if(curable, [](const Remark& remark) { return remark.imports.empty(); });
    if (curable.empty() || editor().isReadOnly())
        return;
    const int caret = caretOf(editor());
    const Remark nearest = std::ranges::min(
        curable, {}, [&](const Remark& remark) { return std::abs(remark.unresolvedWord().end - caret); });
    tip_.hide();
    completion_.offerImports(nearest.unresolvedWord(), nearest.imports);
}

} // namespace duel
