#include "engine/rules/added_constants.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace duel {
namespace {

constexpr int mostAddedConstants = 2;

/// The value of a number, a character or a text, whether it is written out or named. It has no sign.
std::optional<QString> constantValueOf(const Node& node) {
    const bool isName = (node.kind == Kind::Identifier || node.kind == Kind::MemberSelect) && node.symbol;
    if (isName ? !node.symbol->constant : node.kind != Kind::Literal)
        return std::nullopt;
    const QString value = isName ? *node.symbol->constant : node.label;
    if (node.type == "char" || node.type == "java.lang.String")
        return '"' + value;
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber ? std::optional(QString::number(std::abs(number), 'g', 15)) : std::nullopt;
}

bool isSmall(const Node& constant, const QString& value) {
    static const QRegularExpression small(R"(^(\d|10|100|1000|\d\.5|0\.0?1|"[\t\n -~]?)\z)");
    static const QStringList wellKnown{"MAX_VALUE",         "MIN_VALUE",        "PI", "E", "NaN",
                                       "POSITIVE_INFINITY", "NEGATIVE_INFINITY"};
    return small.match(value).hasMatch() || (constant.symbol && wellKnown.contains(constant.symbol->name));
}

/// A subtree in order, without brackets, signs and the qualifiers of constants.
std::vector<const Node*> skeletonOf(const Node& code) {
    return pointersWhere(code.subtree(), [&](const Node& node) {
        const bool qualifies = &node != &code && constantValueOf(*node.parent);
        return node.kind != Kind::Parenthesized && !(node.kind == Kind::Unary && node.label == "-x") && !qualifies;
    });
}

} // namespace

void checkAddedConstants(const SyntaxTree& subject, const Changes& changes, Breaches& breaches) {
    std::set<std::optional<QString>> inClass;
    std::set<std::size_t> statements;
    for (const Node& node : subject.nodes()) {
        inClass.insert(constantValueOf(node));
        if (node.isStatement())
            statements.insert(node.hash);
    }

    int added = 0;
    for (const auto& [after, before] : changes.newCode) {
        // A statement that is moved or repeated brings its constants along.
        if (statements.contains(after->hash))
            continue;
        const std::vector<const Node*> now = skeletonOf(*after);
        const std::vector<const Node*> old = before ? skeletonOf(*before) : std::vector<const Node*>();
        const bool sameShape = std::ranges::equal(now, old, [](const Node* one, const Node* other) {
            return one->kind == other->kind || one->children.empty() == other->children.empty();
        });
        std::multiset<std::optional<QString>> replaced;
        for (const Node* node : old)
            replaced.insert(constantValueOf(*node));

        for (std::size_t index = 0; index < now.size(); ++index) {
            const std::optional<QString> value = constantValueOf(*now[index]);
            if (!value || (sameShape && constantValueOf(*old[index])) || replaced.extract(value))
                continue;
            if (!isSmall(*now[index], *value) && !inClass.contains(value))
                breaches.add(
                    Purpose::NoSecretValue, now[index]->range,
                    Tr::tr("Moderate rules: a constant that a mutant adds must be in the class already, or be "
                           "small: up to 10, 100, 1000, or one character. Change a constant that is there instead."));
            else if (++added == mostAddedConstants + 1)
                breaches.add(Purpose::NoSecretValue, now[index]->range,
                             Tr::tr("Moderate rules: a mutant may add at most %1 constants. Make a smaller change.")
                                 .arg(mostAddedConstants));
        }
    }
}

} // namespace duel
