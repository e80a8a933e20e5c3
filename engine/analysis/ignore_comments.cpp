#include "engine/analysis/ignore_comments.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/java/tokens.h"

#include <QRegularExpression>

namespace duel {
namespace {

const QString ignoreMarker = "mutant-duel ignore";

struct IgnoreComment {
    Range range{};
    int line = 0; ///< Of the code that it is for.
    QStringList names{};
    QString reason{};
};

/// In Java, the marker may also be in a string.
QString withoutJavaStrings(QString source) {
    for (const Token& token : tokenize(source))
        if (token.kind == TokenKind::Text)
            for (int i = token.range.start; i < token.range.end; ++i)
                source[i] = source[i] == '\n' ? '\n' : '"';
    return source;
}

/// Captures the names and the reason.
const QRegularExpression& ignoreCommentPattern() {
    static const QRegularExpression comment(R"((?://+|/\*+|#+|--|;+|%+|'|!)[ \t]*)" + ignoreMarker +
                                                R"(\b([^:\n]*?)(?::(.*?))?(?:\*/|$))",
                                            QRegularExpression::MultilineOption);
    return comment;
}

std::vector<IgnoreComment> ignoreCommentsIn(const AnalysedFile& file, const LineMap& lines) {
    if (!file.source.contains(ignoreMarker))
        return {};
    std::vector<IgnoreComment> comments;
    QString code = file.language == "java" ? withoutJavaStrings(file.source) : file.source;
    for (const QRegularExpressionMatch& match : ignoreCommentPattern().globalMatch(QString(code))) {
        const Range range{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())};
        comments.push_back({range, lines.lineAt(range.start),
                            match.captured(1).simplified().split(',', Qt::SkipEmptyParts),
                            match.captured(2).simplified()});
        blankOut(code, range);
    }
    const int last = lines.lineAt(static_cast<int>(code.size()));
    for (IgnoreComment& each : comments)
        while (each.line < last && textAt(code, lines.rangeOf(each.line)).trimmed().isEmpty())
            ++each.line;
    return comments;
}

void numberMutantsInLine(const std::vector<AnalysedMutant*>& mutants) {
    std::map<QString, int> total;
    std::map<QString, int> seen;
    for (const AnalysedMutant* mutant : mutants)
        ++total[mutant->operatorId];
    for (AnalysedMutant* mutant : mutants)
        mutant->numberInLine = total[mutant->operatorId] > 1 ? ++seen[mutant->operatorId] : 0;
}

/// Returns the comment's mistake, or nothing.
QString applyIgnoreComment(const IgnoreComment& comment, const std::vector<AnalysedMutant*>& mutants) {
    const auto names = transformed(mutants, [](const AnalysedMutant* mutant) { return nameInComments(*mutant); });
    if (names.empty())
        return Tr::tr("This run has no mutant in line %1.").arg(comment.line);
    const auto isKnown = [&](const QString& name) { return std::ranges::count(names, name.trimmed()) > 0; };
    if (comment.names.isEmpty() || !std::ranges::all_of(comment.names, isKnown))
        return Tr::tr("Before its colon, it must name mutants of line %1, which are: %2.")
            .arg(QString::number(comment.line), QStringList(names.begin(), names.end()).join(", "));
    if (std::ranges::none_of(comment.reason, [](QChar c) { return c.isLetterOrNumber(); }))
        return Tr::tr("It must give a reason after a colon.");
    for (const QString& name : comment.names)
        mutants.at(std::ranges::find(names, name.trimmed()) - names.begin())->ignoredBecause = comment.reason;
    return {};
}

} // namespace

QStringList applyIgnoreComments(AnalysedFile& file) {
    const LineMap lines(file.source);
    const std::vector<IgnoreComment> comments = ignoreCommentsIn(file, lines);
    for (const IgnoreComment& comment : comments)
        std::erase_if(file.mutants,
                      [&](const AnalysedMutant& mutant) { return comment.range.contains(mutant.edit.range); });
    std::map<int, std::vector<AnalysedMutant*>> byLine;
    for (AnalysedMutant& mutant : file.mutants)
        byLine[lines.lineAt(mutant.edit.range.start)].push_back(&mutant);
    for (const auto& [line, mutants] : byLine)
        numberMutantsInLine(mutants);
    QStringList mistakes;
    for (const IgnoreComment& comment : comments)
        if (const QString mistake = applyIgnoreComment(comment, byLine[comment.line]); !mistake.isEmpty())
            mistakes << Tr::tr("The comment at %1:%2 sets nothing aside. %3")
                            .arg(file.path, QString::number(lines.lineAt(comment.range.start)), mistake);
    return mistakes;
}

QString withoutIgnoreComments(QString text) {
    return text.remove(ignoreCommentPattern());
}

QString nameInComments(const AnalysedMutant& mutant) {
    return mutant.operatorId + (mutant.numberInLine > 0 ? ' ' + QString::number(mutant.numberInLine) : QString());
}

QString ignoreCommentFor(const AnalysedFile& file, const AnalysedMutant& mutant) {
    static const std::map<QString, QStringList> languages{
        {"#", {"elixir", "julia", "perl", "python", "r", "ruby", "shell"}},
        {"--", {"ada", "haskell", "lua"}},
        {";", {"clojure"}},
        {"%", {"erlang"}},
        {"'", {"vb"}},
        {"!", {"fortran"}}};
    const auto found =
        std::ranges::find_if(languages, [&](const auto& each) { return each.second.contains(file.language); });
    return (found == languages.end() ? "//" : found->first) + ' ' + ignoreMarker + ' ' + nameInComments(mutant) + ": ";
}

} // namespace duel
