#include "ui/editor/java_lexer.h"

#include "engine/base/paths.h"
#include "ui/theme/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <QLoggingCategory>
#include <Qsci/qsciscintilla.h>

namespace duel {
namespace {

/// Read once: every editor uses it, and it never changes.
const KSyntaxHighlighting::Repository& definitions() {
    static KSyntaxHighlighting::Repository repository;
    if (repository.customSearchPaths().isEmpty()) {
        // Javadoc includes HTML, which warns about script languages that are not installed.
        QLoggingCategory::setFilterRules("kf.syntaxhighlighting.warning=false");
        repository.addCustomSearchPath(shareFolder());
    }
    return repository;
}

JavaLexer::Style styleOf(KSyntaxHighlighting::Theme::TextStyle style) {
    using Text = KSyntaxHighlighting::Theme;
    switch (style) {
    case Text::Keyword:
    case Text::ControlFlow:
        return JavaLexer::Keyword;
    case Text::DataType:
    case Text::BuiltIn:
    case Text::Attribute:
        return JavaLexer::TypeName;
    case Text::Function:
        return JavaLexer::Function;
    case Text::Char:
    case Text::SpecialChar:
    case Text::String:
    case Text::VerbatimString:
    case Text::SpecialString:
        return JavaLexer::String;
    case Text::DecVal:
    case Text::BaseN:
    case Text::Float:
    case Text::Constant:
        return JavaLexer::Number;
    case Text::Comment:
    case Text::Documentation:
    case Text::Annotation:
    case Text::CommentVar:
    case Text::Alert:
        return JavaLexer::Comment;
    default:
        return JavaLexer::Plain;
    }
}

} // namespace

JavaLexer::JavaLexer(QObject* parent) : QsciLexerCustom(parent), states_(1) {
    AbstractHighlighter::setDefinition(definitions().definitionForName("Java"));
    setDefaultFont(codeFont());
    setDefaultPaper(duel::theme().surface);
    setDefaultColor(duel::theme().text);
}

void JavaLexer::followName(const QString& fileName) {
    AbstractHighlighter::setDefinition(definitions().definitionForFileName(fileName));
    states_.assign(1, {});
}

QString JavaLexer::description(int style) const {
    // QScintilla takes a style to exist if it has a description, which it never shows.
    return style < StyleCount ? QString::number(style) : QString();
}

QColor JavaLexer::defaultColor(int style) const {
    const CodeColours& code = duel::theme().code;
    const QList<QColor> colours{duel::theme().text, code.keyword, code.type,   code.function,
                                code.string,        code.number,  code.comment};
    return colours.value(style, duel::theme().text);
}

void JavaLexer::styleText(int start, int end) {
    const auto lineAt = [this](int position) {
        return static_cast<int>(editor()->SendScintilla(QsciScintilla::SCI_LINEFROMPOSITION, position));
    };
    const int first = std::min(lineAt(start), static_cast<int>(states_.size()) - 1);
    states_.resize(first + 1);
    startStyling(static_cast<int>(editor()->SendScintilla(QsciScintilla::SCI_POSITIONFROMLINE, first)));
    for (int line = first, last = lineAt(end); line <= last; ++line)
        styleLine(line);
}

void JavaLexer::styleLine(int line) {
    QByteArray bytes(editor()->lineLength(line), '\0');
    editor()->SendScintilla(QsciScintilla::SCI_GETLINE, line, static_cast<void*>(bytes.data()));
    const QString text = QString::fromUtf8(bytes).remove('\n');
    unitStyles_.fill(Plain, text.size());
    states_.push_back(highlightLine(QStringView(text), states_.back()));

    // Each byte of a character takes the style of the character's first unit.
    QByteArray styles;
    qsizetype unit = 0;
    char style = Plain;
    for (const char each : std::as_const(bytes)) {
        const auto byte = static_cast<unsigned char>(each);
        if ((byte & 0xc0) != 0x80 && unit < unitStyles_.size()) {
            style = unitStyles_.at(unit);
            unit += byte >= 0xf0 ? 2 : 1;
        }
        styles.append(style);
    }
    if (!styles.isEmpty())
        editor()->SendScintilla(QsciScintilla::SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()),
                                styles.constData());
}

void JavaLexer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    std::fill_n(unitStyles_.begin() + offset, length, styleOf(format.textStyle()));
}

} // namespace duel
