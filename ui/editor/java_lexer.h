#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <QTimer>
#include <Qsci/qscilexercustom.h>

#include <vector>

namespace duel {

/// Colours Java in a Scintilla editor with KSyntaxHighlighting's definition and the theme's colours.
class JavaLexer : public QsciLexerCustom, private KSyntaxHighlighting::AbstractHighlighter {
public:
    /// Scintilla's styles. 32 to 39 are its own.
    enum Style : char { Plain, Keyword, TypeName, Function, String, Number, Comment, StyleCount };

    explicit JavaLexer(QObject* parent);

    /// Chooses the language by the file's name. An unknown language gets no colours.
    void followName(const QString& fileName);

    /// Takes the present colours and the size of text.
    void takeTheme();

    const char* language() const override { return "Java"; }
    QString description(int style) const override;
    QColor defaultColor(int style) const override;
    void styleText(int start, int end) override;

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;
    void styleLine(int line);
    void styleNewerKeywords(const QString& line);

    std::vector<KSyntaxHighlighting::State> states_; ///< At the start of each line that has been styled, and the next.
    QByteArray unitStyles_;                          ///< Of the line being styled, one for each UTF-16 unit.
    QTimer catchingUp_;
    int wanted_ = 0; ///< The position up to which styles were last asked for.
};

} // namespace duel
