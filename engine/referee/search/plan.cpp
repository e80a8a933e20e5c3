#include "engine/referee/search/plan.h"

#include <QJsonArray>

namespace duel {
namespace {

PlanValue readValue(const QJsonValue& json) {
    PlanValue value{.kind = fromName<ValueKind>(json["kind"].toString().replace('_', '-')).value(),
                    .type = json["type"].toString(),
                    .textClass = json["class"].toString()};
    for (const auto& unit : json["text"].toArray())
        value.text += QChar(unit.toInt());
    if (const QJsonValue member = json["member"]; member.isObject())
        value.member = {fromName<MemberKind>(member["kind"].toString()).value(),
                        member["name"].toString(),
                        member["owner"].toString(),
                        member["static"].toBool(),
                        member["overloaded"].toBool(),
                        member["inputs"].toVariant().toStringList()};
    for (const auto& part : json["parts"].toArray())
        value.parts.push_back(readValue(part));
    return value;
}

} // namespace

Plan Plan::read(const QJsonObject& json) {
    Plan plan{.index = static_cast<std::size_t>(json["index"].toInt()),
              .look = json["look"].toBool(),
              .expected = readValue(json["expected"])};
    for (const QJsonValue step : json["steps"].toArray())
        plan.steps.push_back(
            {QString::number(step["id"].toInt()), readValue(step["value"]), readValue(step["result"])});
    if (json.contains("actual"))
        plan.actual = readValue(json["actual"]);
    return plan;
}

} // namespace duel
