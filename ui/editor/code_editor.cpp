#include "ui/editor/code_editor.h"

#include "engine/java/file_head.h"
#include "ui/editor/editor_text.h"
#include "ui/editor/java_lexer.h"
#include "ui/editor/typing.h"
#include "ui/settings/settings.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <Qsci/qscicommandset.h>

namespace duel {
namespace {

constexpr int indentStep = 4;
/// Marks text as copied from here, also after a clipboard manager has taken it over.
constexpr auto copiedHereFormat = "application/x-mutant-duel";

/// Something visible to underline: a problem may name only its line, or the point where something is missing.
Range visibleRange(const QString& text, const Problem& problem) {
    if (problem.range.length() > 0)
        return problem.range;
    if (const int point = std::min(problem.range.start, static_cast<int>(text.size())); point > 0) {
        const bool atGap = point == text.size() || text.at(point).isSpace();
        return atGap ? Range{point - 1, point} : Range{point, point + 1};
    }
    const QStringList lines = text.split('\n');
    if (problem.line < 1 || problem.line > lines.size())
        return {};
    int start = 0;
    for (int line = 1; line < problem.line; ++line)
        start += static_cast<int>(lines.at(line - 1).size()) + 1;
    const QString& line = lines.at(problem.line - 1);
    const QString code = line.trimmed();
    start += static_cast<int>(line.indexOf(code));
    return {start, start + static_cast<int>(code.size())};
}

} // namespace

CodeEditor::CodeEditor(const QString& accessibleName, Access access) {
    setAccessibleName(accessibleName);
    setUtf8(true);
    setEolMode(EolUnix);
    setLexer(new JavaLexer(this));
    setReadOnly(access == Access::Read);
    setFrameShape(NoFrame);
    setMinimumSize(160, 48);

    setTabWidth(indentStep);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentDeeplyIndented);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setExtraAscent(2);
    setExtraDescent(1);
    setCaretWidth(2);
    setCaretLineVisible(true);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 0);
    send(SCI_SETMARGINLEFT, 0, 6);
    followLook(this, [this] { applyColours(); });
    // Their keys belong to the menu bar.
    for (const auto command : {QsciCommand::ZoomIn, QsciCommand::ZoomOut, QsciCommand::HomeDisplay})
        standardCommands()->find(command)->setKey(0);

    connect(this, &QsciScintilla::linesChanged, this, [this] { fitMargins(); });
    connect(this, &QsciScintilla::textChanged, this, &CodeEditor::clearProblems);
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, [this](int character) { indentAfter(*this, character); });
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &CodeEditor::shareZoom);
}

void CodeEditor::applyColours() {
    const Theme& colours = theme();
    const auto faint = [](QColor colour, int alpha) {
        colour.setAlpha(alpha);
        return colour;
    };
    static_cast<JavaLexer*>(lexer())->takeTheme();
    setMarginsFont(codeFont());
    if (isVisible())
        fitMargins();
    setMarginsBackgroundColor(colours.surface);
    setMarginsForegroundColor(colours.muted);
    setCaretForegroundColor(colours.text);
    setCaretLineBackgroundColor(faint(colours.text, 12));
    setSelectionBackgroundColor(mix(colours.selection, colours.defender, 0.08F));
    resetSelectionForegroundColor();
    setMatchedBraceForegroundColor(colours.text);
    setMatchedBraceBackgroundColor(mix(colours.surface, colours.warning, 0.3F));
    setUnmatchedBraceForegroundColor(colours.danger);
    setUnmatchedBraceBackgroundColor(colours.surface);

    indicatorDefine(SquiggleIndicator, ProblemLine);
    setIndicatorForegroundColor(colours.danger, ProblemLine);
    for (const auto& [indicator, colour] :
         {std::pair{ProblemBox, colours.danger}, {ChangedToken, colours.attacker}, {RemovedToken, colours.defender}}) {
        indicatorDefine(FullBoxIndicator, indicator);
        setIndicatorForegroundColor(faint(colour, 36), indicator);
        setIndicatorOutlineColor(faint(colour, indicator == ProblemBox ? 0 : 255), indicator);
        setIndicatorDrawUnder(true, indicator);
    }
}

void CodeEditor::load(const QString& text, int cursor) {
    // With wrapping on, Scintilla would measure the lines now, and again once the editor has its width.
    const WrapMode wrapping = wrapMode();
    setWrapMode(WrapNone);
    setText(text);
    setWrapMode(wrapping);
    send(SCI_EMPTYUNDOBUFFER);
    setIndentationsUseTabs(text.contains("\n\t"));
    send(SCI_SETEMPTYSELECTION, bytesBefore(text, cursor));
    reveal(currentLine());
}

void CodeEditor::startAtCode() {
    const QString source = text();
    const int start = codeStartOf(source);
    send(SCI_SETEMPTYSELECTION, bytesBefore(source, start));
    topLine_ = currentLine();
    reveal(topLine_);
}

void CodeEditor::colourAs(const QString& fileName) {
    static_cast<JavaLexer*>(lexer())->followName(fileName);
    send(SCI_STARTSTYLING, 0); // All of it is styled again when it is next painted.
}

void CodeEditor::replaceText(const QString& text) {
    const long top = send(SCI_GETFIRSTVISIBLELINE);
    const long line = currentLine() - 1;
    // Only the lines that differ, so that the others need not be coloured and wrapped again.
    const QString old = this->text();
    const qsizetype same = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype head = old.first(same).lastIndexOf('\n') + 1;
    const qsizetype sameEnd =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first - old.rbegin();
    const qsizetype tail = old.last(sameEnd).section('\n', 1).size();
    send(SCI_SETTARGETRANGE, bytesBefore(old, static_cast<int>(head)),
         bytesBefore(old, static_cast<int>(old.size() - tail)));
    replaceTarget(text.sliced(head, text.size() - head - tail));
    send(SCI_GOTOLINE, line);
    send(SCI_SETFIRSTVISIBLELINE, top);
}

void CodeEditor::replaceTarget(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(bytes.size()), bytes.constData());
}

void CodeEditor::underline(const std::vector<Problem>& problems) {
    const QString source = text();
    std::vector<Range> ranges;
    for (const Problem& problem : problems)
        if (const Range range = visibleRange(source, problem); range.length() > 0)
            ranges.push_back(range);
    indicate(ProblemLine, ranges);
    indicate(ProblemBox, ranges);
    if (ranges.empty())
        return;
    send(SCI_GOTOPOS, bytesBefore(source, ranges.front().start));
    reveal(currentLine());
}

void CodeEditor::indicate(Indicator indicator, std::vector<Range> ranges) {
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
    if (ranges.empty())
        return;
    const QString source = text();
    std::ranges::sort(ranges);
    long bytes = 0;
    for (int units = 0; const Range range : ranges) {
        bytes += bytesBefore(QStringView(source).mid(units), range.start - units);
        units = range.start;
        send(SCI_INDICATORFILLRANGE, bytes, bytesBefore(QStringView(source).mid(units), range.length()));
    }
}

void CodeEditor::clearProblems() {
    indicate(ProblemLine, {});
    indicate(ProblemBox, {});
}

void CodeEditor::reveal(int line) {
    lineToReveal_ = line;
    // After the pending layouts, which decide how lines wrap and how many fit.
    QTimer::singleShot(0, this, [this] {
        if (!isVisible() || lineToReveal_ == 0)
            return;
        const long index = std::exchange(lineToReveal_, 0) - 1;
        send(SCI_ENSUREVISIBLE, index);
        if (const int first = std::exchange(topLine_, 0); first > 0)
            send(SCI_SETFIRSTVISIBLELINE, send(SCI_VISIBLEFROMDOCLINE, first - 1));
        const long row = send(SCI_VISIBLEFROMDOCLINE, index);
        const long top = send(SCI_GETFIRSTVISIBLELINE);
        const long rows = send(SCI_LINESONSCREEN);
        if (row < top || row >= top + rows * 2 / 3)
            send(SCI_SETFIRSTVISIBLELINE, std::max(0L, row - rows / 2));
    });
}

int CodeEditor::currentLine() const {
    return static_cast<int>(send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS))) + 1;
}

void CodeEditor::fitMargins() {
    setMarginWidth(0, QString(std::max<qsizetype>(QString::number(lines()).size(), 2) + 2, '9'));
}

void CodeEditor::shareZoom() {
    fitMargins();
    const auto zoom = static_cast<int>(send(SCI_GETZOOM));
    if (Settings* settings = Settings::of(this); settings && settings->codeZoom() != zoom)
        settings->setCodeZoom(zoom);
}

void CodeEditor::takeZoom() {
    if (const Settings* settings = Settings::of(this); settings && settings->codeZoom() != send(SCI_GETZOOM))
        zoomTo(settings->codeZoom());
}

void CodeEditor::showEvent(QShowEvent* event) {
    QsciScintilla::showEvent(event);
    if (const Settings* settings = Settings::of(this))
        connect(settings, &Settings::changed, this, &CodeEditor::takeZoom, Qt::UniqueConnection);
    takeZoom();
    fitMargins();
    reveal(lineToReveal_);
}

bool CodeEditor::event(QEvent* event) {
    // The page handles Escape, which closes the find bar or declines a question.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->ignore();
        return false;
    }
    // Other editors select or delete a word with Ctrl+W, so here it must not leave the page.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_W) && !isReadOnly()) {
        event->accept();
        return true;
    }
    // A message below the editor takes room from it, and must not hide the caret that was in sight.
    if (event->type() == QEvent::Resize && hasFocus() && !isReadOnly()) {
        const long caretTop = send(SCI_POINTYFROMPOSITION, 0, send(SCI_GETCURRENTPOS));
        if (caretTop >= 0 && caretTop < viewport()->height())
            QTimer::singleShot(0, this, [this] { send(SCI_SCROLLCARET); });
    }
    return QsciScintilla::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (!runShortcut(*event) && !typeInPairs(*this, *event))
        QsciScintilla::keyPressEvent(event);
    if (const QString text = event->text(); !isReadOnly() && !text.isEmpty() && text.back().isPrint())
        emit typed(text.back());
}

bool CodeEditor::runShortcut(const QKeyEvent& event) {
    // Shift is not looked at where some layouts need it to type the sign.
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    const int key = event.key();
    if (key == Qt::Key_F6)
        QWidget::focusNextPrevChild(!shift); // NOLINT(bugprone-parent-virtual-call): Scintilla's keeps the focus.
    else if (key == Qt::Key_F3)
        emit findNextRequested(!shift);
    else if (control && (key == Qt::Key_F || key == Qt::Key_H))
        emit findRequested(key == Qt::Key_H);
    else if (control && key == Qt::Key_Slash)
        toggleComment(*this);
    else if (control && shift && key == Qt::Key_Z)
        redo();
    else if (control && key == Qt::Key_B)
        moveToMatchingBrace();
    else if (control && key == Qt::Key_W)
        send(SCI_SETSEL, send(SCI_WORDSTARTPOSITION, send(SCI_GETCURRENTPOS), 1),
             send(SCI_WORDENDPOSITION, send(SCI_GETCURRENTPOS), 1));
    else
        return false;
    return true;
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls())
        event->ignore(); // A file is for the window to open.
    else
        QsciScintilla::dragEnterEvent(event);
}

QMimeData* CodeEditor::toMimeData(const QByteArray& text, bool rectangular) const {
    QMimeData* data = QsciScintilla::toMimeData(text, rectangular);
    data->setData(copiedHereFormat, "1");
    return data;
}

void warmUpEditors() {
    CodeEditor editor({}, CodeEditor::Access::Read);
    editor.load(
        "import a.B;\n/** C. */\n@Test class C {\n    // D\n    int f() { return g(1, 2.0, 'e', \"f\"); }\n}\n");
    editor.grab();
}

void forgetCopiedText() {
    QClipboard* clipboard = QGuiApplication::clipboard();
    for (const auto& [mode, owned] : {std::pair{QClipboard::Clipboard, clipboard->ownsClipboard()},
                                      {QClipboard::Selection, clipboard->ownsSelection()}}) {
        const QMimeData* data = clipboard->mimeData(mode);
        // An empty text, because clipboard managers refill a clipboard that has no owner.
        if (owned || (data && data->hasFormat(copiedHereFormat)))
            clipboard->setText({}, mode);
    }
}

} // namespace duel
