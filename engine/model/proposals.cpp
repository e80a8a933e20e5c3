#include "engine/model/proposals.h"

#include "engine/java/code_tokens.h"
#include "engine/java/source_text.h"

namespace duel {
namespace {

/// Without indentation and comments.
Range codeIn(QStringView line) {
    const CodeTokens tokens(line);
    return {tokens.rangeOf(0).start, tokens.rangeOf(tokens.count() - 1).end};
}

/// Models wrap their line in words, quotes or the code around it. This takes the line that is most like the old one.
QString rewrittenLine(QString answer, const QString& old, const QString& source) {
    const auto tokensOf = [](const QString& line) {
        std::set<QString> found;
        const CodeTokens tokens(line);
        for (int index = 0; index < tokens.count(); ++index)
            found.insert(tokens[index].toString());
        return found;
    };
    const std::set<QString> before = tokensOf(old);
    QString best = old;
    double bestLikeness = 0;
    for (const QString& line : answer.replace('`', '\n').split('\n')) {
        const QString code = textAt(line, codeIn(line)).toString();
        const std::set<QString> after = tokensOf(code);
        const auto shared = std::ranges::count_if(after, [&](const QString& token) { return before.contains(token); });
        const double likeness = static_cast<double>(shared) / static_cast<double>(before.size() + after.size());
        if (likeness > bestLikeness && !source.contains(code)) {
            best = code;
            bestLikeness = likeness;
        }
    }
    return best;
}

} // namespace

QString proposedMutant(const LanguageModel& model, const QString& source, int line, quint32 seed,
                       QDeadlineTimer deadline, const std::stop_token& stop) {
    const Range whole = LineMap(source).rangeOf(line);
    const Range code = codeIn(textAt(source, whole));
    const Range place{whole.start + code.start, whole.start + code.end};
    const QString old = textAt(source, place).toString();
    // The class comes first, so that a server can reuse its work on it for the next question.
    const QString instructions =
        "You write small, realistic bugs for students to find in this Java class.\n\n" + source +
        "\nYou are given one line of the class. Answer with that line alone, with one operator, number, variable or "
        "method changed. It must still compile.\n\n"
        "Line: if (count < limit) {\nWith a bug: if (count <= limit) {\n\n"
        "Line: return width * height;\nWith a bug: return width * width;\n";
    const QString answer = askModel(model, instructions, "Line: " + old + "\nWith a bug:", seed, deadline, stop);
    return edited(source, {{place, rewrittenLine(QString(answer).replace("With a bug:", "\n"), old, source)}});
}

} // namespace duel
