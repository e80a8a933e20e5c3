#include "engine/game/mismatch.h"

#include "engine/base/tr.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// Removes the square brackets that JUnit 4 puts around the differing part of two strings.
QString withoutMarks(QString value) {
    const qsizetype open = value.indexOf('[');
    const qsizetype close = value.lastIndexOf(']');
    return open >= 0 && close > open ? value.remove(close, 1).remove(open, 1) : value;
}

} // namespace

std::optional<Mismatch> mismatchIn(const QString& message) {
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::DotMatchesEverythingOption);
    };
    static const QRegularExpression failure = pattern(
        R"(^([\w.]*(AssertionError|FailedError|ComparisonFailure): |[\w.:\s]*Argument\(s\) are different!|[^\n]*arrays first differed at))");
    static const QRegularExpression nothingThrown = pattern(R"([Ee]xpected (\S+) to be thrown, but nothing was)");
    static const QRegularExpression causes = pattern(R"((?<=>)\n[\w.$]+(Exception|Error)\b.*)");
    // The second form is JUnit's for two values that print alike: it adds their types.
    static const std::array forms{
        pattern(R"(expected: ?<(?<expected>.*)> but was: ?<(?<actual>.*)>$)"),
        pattern(R"(expected: (?<expected>[\w.$@]+<.*>) but was: (?<actual>[\w.$@]+<.*>)$)"),
        pattern(R"(\nExpected: (?:is )?<(?<expected>.*)>\n +but: was <(?<actual>.*)>$)"),
        pattern(R"(\nExpected: (?:is )?(?<expected>.*?)\n +but: (?:was )?(?<actual>.*)$)"),
        pattern(R"(Wanted:\n(?<expected>.*?);\n-> at .*?\nActual [^\n]*\n(?<actual>.*?);\n-> at )"),
        pattern(R"(\nexpected: (?<expected>.*)\n but was: (?<actual>.*?)\s*$)"),
        pattern(R"(Expecting:\s+<(?<actual>.*)>\s+to be equal to:\s+<(?<expected>.*)>\s+but was not)")};
    static const QRegularExpression identity(R"(^([\w.$]+)@[0-9a-f]+<)");

    if (!failure.match(message).hasMatch())
        return std::nullopt;
    if (const auto match = nothingThrown.match(message); match.hasMatch())
        return Mismatch{match.captured(1), Tr::tr("nothing was thrown")};
    const QString own = QString(message).remove(causes);
    for (const QRegularExpression& form : forms) {
        const auto match = form.match(own);
        if (!match.hasMatch())
            continue;
        const auto value = [&](const char* name) {
            const QString text = match.captured(name).replace(identity, "\\1<");
            return message.startsWith("org.junit.ComparisonFailure") ? withoutMarks(text) : text;
        };
        return Mismatch{value("expected"), value("actual")};
    }
    return std::nullopt;
}

} // namespace duel
