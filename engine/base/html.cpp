#include "engine/base/html.h"

#include "engine/base/files.h"
#include "engine/base/invariant.h"

#include <kainjow/mustache.hpp>

#include <map>

namespace duel {
namespace {

namespace mustache = kainjow::mustache;

mustache::data templateData(const QJsonValue& value) {
    if (value.isObject()) {
        mustache::data data;
        const QJsonObject object = value.toObject();
        for (auto each = object.begin(); each != object.end(); ++each)
            data[each.key().toStdString()] = templateData(each.value());
        return data;
    }
    if (value.isArray()) {
        const QJsonArray array = value.toArray();
        mustache::list items;
        items.reserve(array.size()); // Growing would copy each item with all that it holds.
        for (const QJsonValue each : array)
            items.push_back(templateData(each));
        return items;
    }
    const QString text = value.isDouble() ? QString::number(value.toDouble(), 'g', 10) : value.toString();
    return text.isEmpty() ? mustache::data(value.toBool()) : mustache::data(text.toStdString());
}

const mustache::data& templateSource(const std::string& name) {
    thread_local std::map<std::string, mustache::data> sources;
    if (!sources.contains(name))
        sources.emplace(name, contentsOfFile(":/html/" + QString::fromStdString(name)).trimmed().toStdString());
    return sources.at(name);
}

/// The library's own context would skip a misspelt name, and would take partials from the values.
class TemplateContext : public mustache::context<std::string> {
public:
    using context::context;

    const mustache::data* get(const std::string& name) const override {
        const mustache::data* value = context::get(name);
        if (!value)
            invariant(false, ("the template has a value for " + name).c_str());
        return value;
    }
    const mustache::data* get_partial(const std::string& name) const override { return &templateSource(name); }
};

} // namespace

Html::Html(const char* templateName, const QJsonObject& values) {
    thread_local std::map<std::string, mustache::mustache> templates;
    mustache::mustache& parsed =
        templates.try_emplace(templateName, templateSource(templateName).string_value()).first->second;
    const mustache::data data = templateData(values);
    TemplateContext context(&data);
    markup_ = QByteArray::fromStdString(parsed.render(context));
    invariant(parsed.is_valid(), parsed.error_message().c_str());
}

QString withLineBreaks(QString text) {
    return text.replace('\n', QChar::LineSeparator);
}

Html plainTextHtml(const QString& text) {
    return {"plain_text.html", {{"text", withLineBreaks(text)}}};
}

QJsonValue headedList(const QString& heading, const QJsonArray& items) {
    return items.isEmpty() ? QJsonValue() : QJsonObject{{"heading", heading}, {"items", items}};
}

} // namespace duel
