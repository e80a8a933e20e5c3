#include "engine/mutation/constants.h"
#include "engine/mutation/edits.h"
#include "engine/mutation/shapes.h"

#include <QLocale>

#include <cmath>

namespace duel::edits {
namespace {

bool isLiteralOf(const Node& node, std::initializer_list<const char*> types) {
    return node.kind == Kind::Literal && isAmong(node.type, types);
}

/// A whole number in the notation of the literal that it replaces.
QString spelledLike(const QString& literal, qint64 value, bool isLong) {
    const QString suffix = isLong ? literal.last(1) : QString();
    const QString digits = literal.chopped(suffix.size());
    const QString prefix = digits.left(2).toLower();
    const int base = prefix == "0x" ? 16 : prefix == "0b" ? 2 : digits.size() > 1 && digits[0] == '0' ? 8 : 10;
    if (base == 10) {
        const bool grouped = digits.contains('_');
        return (grouped ? QLocale(QLocale::English).toString(value).replace(',', '_') : QString::number(value)) +
               suffix;
    }
    const QString lead = digits.first(base == 8 ? 1 : 2);
    const QString old = digits.sliced(lead.size()).remove('_');
    const quint64 bits = isLong ? static_cast<quint64>(value) : static_cast<quint32>(value);
    const QString text = QString::number(bits, base).rightJustified(old.size(), '0');
    return lead + (old == old.toUpper() ? text.toUpper() : text) + suffix;
}

std::optional<QString> wholeNumberBeside(const FileIndex& file, const Node& literal, int step) {
    const bool isLong = literal.type == "long";
    const Bounds bounds =
        narrowedTo(literal).value_or(isLong ? Bounds{INT64_MIN, INT64_MAX} : Bounds{INT32_MIN, INT32_MAX});
    const qint64 value = literal.label.toLongLong();
    if (value == (step > 0 ? bounds.most : bounds.least))
        return std::nullopt;
    return spelledLike(file.text(literal), value + step, isLong);
}

QString fractionBeside(const FileIndex& file, const Node& literal, int step) {
    // Adding 1 to a larger float may not change it, so such a value becomes 0.
    constexpr double large = 1e6;
    constexpr int digits = 12;
    const double value = literal.label.toDouble();
    QString text = QString::number(value > large ? 0 : value + step, 'g', digits);
    if (!text.contains('.') && !text.contains('e'))
        text += ".0";
    const QString suffix = file.text(literal).last(1);
    return suffix[0].isLetter() ? text + suffix : text;
}

Edits neighbours(const FileIndex& file, const Node& node, bool below) {
    Edits found;
    for (const int step : {1, -1}) {
        std::optional<QString> text;
        if (isLiteralOf(node, {"int", "long"}))
            text = wholeNumberBeside(file, node, step);
        else if (isLiteralOf(node, {"float", "double"}))
            text = fractionBeside(file, node, step);
        if (text && (step > 0 || below))
            found.push_back(
                replacement(file, node, {*text, text->startsWith('-') ? Precedence::Prefix : Precedence::Primary}));
    }
    return found;
}

} // namespace

Edits movedLimit(const FileIndex& file, const Node& node) {
    return isOrdering(*withBrackets(node).parent) ? neighbours(file, node, true) : Edits();
}

Edits number(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::Literal)
        return {};
    // Do not step down to `x + 0`, which nobody writes, or to a negative size or index, which is trivial to kill.
    const bool stepOfOne = isLiteral(node, "1") && isBinary(*node.parent, {"+", "-"});
    return neighbours(file, node, !stepOfOne && std::abs(node.label.toDouble()) >= 1);
}

Edits boolean(const FileIndex& /*file*/, const Node& node) {
    if (!isLiteralOf(node, {"boolean"}))
        return {};
    return {{node.range, node.label == "true" ? "false" : "true"}};
}

Edits character(const FileIndex& /*file*/, const Node& node) {
    if (!isLiteralOf(node, {"char"}))
        return {};
    const char16_t next = node.label.isEmpty() ? 0 : node.label[0].unicode() + 1;
    const bool plain = next > ' ' && next <= '~' && next != '\'' && next != '\\';
    return {{node.range, QString("'%1'").arg(plain ? QChar(next) : QChar('x'))}};
}

Edits string(const FileIndex& file, const Node& node) {
    if (!isLiteralOf(node, {"java.lang.String"}))
        return {};
    return {replacement(file, node, {node.label.isEmpty() ? "\"x\"" : "\"\""})};
}

} // namespace duel::edits
