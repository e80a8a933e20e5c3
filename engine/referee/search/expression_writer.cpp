#include "engine/referee/search/expression_writer.h"

#include <algorithm>

namespace duel {
namespace {

bool holdsNull(const PlanValue& container) {
    return std::ranges::count(container.parts, ValueKind::Null, &PlanValue::kind) > 0;
}

} // namespace

QString ExpressionWriter::write(const PlanValue& value) {
    switch (value.kind) {
    case ValueKind::Scalar:
        return spelling_.literal(value.textClass, value.text);
    case ValueKind::FreshString:
        return "new String(" + spelling_.literal(value.textClass, value.text) + ')';
    case ValueKind::Enum:
    case ValueKind::Constant:
        return spelling_.name(value.text);
    case ValueKind::Array:
        return array(value);
    case ValueKind::Collection:
        // What is only expected has no type, and is only compared.
        return value.type.isEmpty() || (style_ == Style::Plain && value.text == "ArrayList" &&
                                        !value.type.startsWith("java.util.ArrayList"))
                   ? elements(value)
                   : writeChangeable(value);
    case ValueKind::Map:
        if (declareMap)
            return declareMap(value);
        return value.type.isEmpty() ? entries(value) : writeChangeable(value);
    case ValueKind::Optional:
        return spelling_.name("java.util.Optional") +
               (value.parts.empty() || holdsNull(value) ? ".empty()" : ".of(" + list(value.parts) + ')');
    case ValueKind::Record:
        return "new " + spelling_.name(value.text) + '(' + list(value.parts) + ')';
    case ValueKind::Call:
        return call(value);
    case ValueKind::Reference:
    case ValueKind::Object:
        return steps[value.text];
    case ValueKind::Fake:
        return declareFake(value);
    default:
        return "null";
    }
}

QString ExpressionWriter::writeChangeable(const PlanValue& value) {
    if (value.kind != ValueKind::Collection && value.kind != ValueKind::Map)
        return write(value);
    const QString content = value.parts.empty()            ? QString()
                            : value.kind == ValueKind::Map ? entries(value)
                                                           : elements(value);
    return "new " + spelling_.name("java.util." + value.text) + "<>(" + content + ')';
}

QString ExpressionWriter::list(std::span<const PlanValue> values) {
    QStringList written;
    for (const PlanValue& value : values)
        written << write(value);
    return written.join(", ");
}

QString ExpressionWriter::call(const PlanValue& value) {
    const PlanMember& member = value.member.value();
    QStringList inputs;
    for (const PlanValue& part : value.parts) {
        const bool isReceiver = !member.isStatic && inputs.isEmpty();
        inputs << argument(part, member.inputs.at(inputs.size()), member.overloaded && !isReceiver);
    }
    const QString target = member.isStatic ? spelling_.name(erased(member.owner)) : inputs.takeFirst();
    switch (member.kind) {
    case MemberKind::Constructor:
        return "new " + target + (member.owner.contains('<') ? "<>(" : "(") + inputs.join(", ") + ')';
    case MemberKind::Method:
        return target + '.' + member.name + '(' + inputs.join(", ") + ')';
    case MemberKind::Get:
    case MemberKind::Set:
        return (QStringList{target + '.' + member.name} + inputs).join(" = ");
    case MemberKind::Load:
    case MemberKind::Store:
        break;
    }
    inputs.front() = target + '[' + inputs.front() + ']';
    return inputs.join(" = ");
}

QString ExpressionWriter::argument(const PlanValue& value, const QString& parameter, bool overloaded) {
    QString written = write(value);
    const bool isBoxed = value.kind == ValueKind::Scalar && parameter.contains('.') &&
                         value.textClass != "java.lang.String" && value.textClass.startsWith("java.lang.");
    if (!overloaded || (value.kind != ValueKind::Null && value.type == parameter && !isBoxed))
        return written;
    return '(' + spelling_.name(parameter) + ") " + (written.startsWith('-') ? '(' + written + ')' : written);
}

QString ExpressionWriter::array(const PlanValue& value) {
    const QString type = spelling_.name(erased(value.type.isEmpty() ? value.text : value.type));
    QString content = list(value.parts);
    if (type == "byte[]" || type == "short[]")
        content.remove("(byte) ").remove("(short) ");
    return "new " + type + " {" + content + '}';
}

QString ExpressionWriter::elements(const PlanValue& value) {
    const bool isSet = value.text == "Set";
    const bool oneArray = value.parts.size() == 1 && value.parts.front().type.endsWith("[]");
    if (!holdsNull(value) && !oneArray && !declareMap)
        return spelling_.name(isSet ? "java.util.Set" : "java.util.List") + ".of(" + list(value.parts) + ')';
    const QString made =
        spelling_.name(value.parts.size() == 1 ? "java.util.Collections.singletonList" : "java.util.Arrays.asList") +
        '(' + list(value.parts) + ')';
    return isSet ? "new " + spelling_.name("java.util.HashSet") + "<>(" + made + ')' : made;
}

QString ExpressionWriter::entries(const PlanValue& value) {
    constexpr std::size_t mostInMapOf = 10;
    // Map.of refuses a repeated key, where the search's put let the later one win.
    std::vector<std::span<const PlanValue>> pairs;
    for (std::size_t i = 0; i < value.parts.size(); i += 2) {
        std::erase_if(pairs, [&](std::span<const PlanValue> pair) {
            return pair.front().text == value.parts[i].text && pair.front().parts == value.parts[i].parts;
        });
        pairs.push_back(std::span(value.parts).subspan(i, 2));
    }
    const QString map = spelling_.name("java.util.Map");
    if (pairs.size() == 1 && holdsNull(value))
        return spelling_.name("java.util.Collections") + ".singletonMap(" + list(pairs.front()) + ')';
    QStringList written;
    for (const std::span<const PlanValue> pair : pairs)
        written << (pairs.size() > mostInMapOf ? map + ".entry(" + list(pair) + ')' : list(pair));
    return map + (pairs.size() > mostInMapOf ? ".ofEntries(" : ".of(") + written.join(", ") + ')';
}

} // namespace duel
