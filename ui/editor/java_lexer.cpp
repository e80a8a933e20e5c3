#include "ui/editor/java_lexer.h"

#include "engine/base/paths.h"
#include "ui/theme/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <QDeadlineTimer>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <Qsci/qsciscintilla.h>

namespace duel {
namespace {

/// More than fit on a screen. Past them, colouring goes on only for a moment, and then between other events.
constexpr int linesAtOnce = 100;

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
    catchingUp_.setSingleShot(true);
    connect(&catchingUp_, &QTimer::timeout, this, [this] {
        const auto line = static_cast<int>(states_.size()) - 1;
        styleText(static_cast<int>(editor()->SendScintilla(QsciScintilla::SCI_POSITIONFROMLINE, line)), wanted_);
    });
}

void JavaLexer::takeTheme() {
    setDefaultFont(codeFont());
    setDefaultPaper(duel::theme().surface);
    setDefaultColor(duel::theme().text);
    for (const int style : std::initializer_list<int>{Plain, Keyword, TypeName, Function, String, Number, Comment,
                                                      QsciScintilla::STYLE_DEFAULT, QsciScintilla::STYLE_BRACELIGHT,
                                                      QsciScintilla::STYLE_BRACEBAD}) {
        setFont(codeFont(), style);
        setPaper(duel::theme().surface, style);
        setColor(defaultColor(style), style);
    }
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
    const int known = static_cast<int>(states_.size()) - 1;
    wanted_ = end;
    int line = std::min(lineAt(start), known);
    if (!catchingUp_.isActive() || lineAt(start) <= known) {
        states_.resize(line + 1);
        startStyling(static_cast<int>(editor()->SendScintilla(QsciScintilla::SCI_POSITIONFROMLINE, line)));
        const QDeadlineTimer slice(8);
        for (const int least = line + linesAtOnce; line <= lineAt(end) && (line < least || !slice.hasExpired()); ++line)
            styleLine(line);
    }
    if (line > lineAt(end))
        return;
    // The rest counts as styled for now, so that it is painted without waiting.
    startStyling(std::min(end, editor()->length()));
    if (!catchingUp_.isActive())
        catchingUp_.start();
}

void JavaLexer::styleLine(int line) {
    QByteArray bytes(editor()->lineLength(line), '\0');
    editor()->SendScintilla(QsciScintilla::SCI_GETLINE, line, static_cast<void*>(bytes.data()));
    const QString text = QString::fromUtf8(bytes).remove('\n');
    unitStyles_.fill(Plain, text.size());
    states_.push_back(highlightLine(QStringView(text), states_.back()));
    if (definition().name() == "Java")
        styleNewerKeywords(text);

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

/// Older definitions of Java lack the words that are keywords only where a name or a value follows them.
void JavaLexer::styleNewerKeywords(const QString& line) {
    static const QRegularExpression keyword(
        R"(\b(record|(non-)?sealed|permits|var|when|yield)(?= +(?!instanceof\b)[\w!"']))");
    for (const QRegularExpressionMatch& match : keyword.globalMatch(line))
        if (unitStyles_.at(match.capturedStart()) == Plain)
            std::fill_n(unitStyles_.begin() + match.capturedStart(), match.capturedLength(), Keyword);
}

void JavaLexer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    std::fill_n(unitStyles_.begin() + offset, length, styleOf(format.textStyle()));
}

} // namespace duel
