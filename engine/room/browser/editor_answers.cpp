#include "engine/room/browser/editor_answers.h"

#include "engine/base/json_array.h"
#include "engine/base/tr.h"

namespace duel {

QJsonObject usageAnswer(TestUsage usage, const Options& options) {
    return {{"text", usage.describeLeft(options.testLimits)}, {"exceeds", usage.exceeds(options.testLimits)}};
}

QJsonObject checkAnswer(Assistant& assistant, const EditorContext& editing, const QString& text) {
    const Review review = assistant.review(editing, text);
    const auto remarkValues = [&](const Remark& remark) {
        const auto fix = [&](const Suggestion& each) {
            return QJsonObject{{"caption", Tr::tr("Use %1").arg(each.qualified)},
                               {"edit", toJson(importing(editing, text, remark.unresolvedWord(), each))}};
        };
        return QJsonObject{{"isSmell", remark.weight == Remark::Weight::Smell},
                           {"range", toJson(remark.problem.range)},
                           {"summary", remark.summary()},
                           {"message", remark.fullMessage()},
                           {"fixes", jsonArrayOf(remark.imports, fix)}};
    };
    return {{"remarks", jsonArrayOf(review.remarks, remarkValues)},
            {"usage", review.spending ? usageAnswer(*review.spending, editing.options.value()) : QJsonValue()}};
}

QJsonObject suggestionsAnswer(Assistant& assistant, const EditorContext& editing, const QString& text, WordSite site,
                              int caret) {
    constexpr std::size_t mostRows = 150;
    Suggestions rows =
        matching(assistant.suggest(editing, text, site), QStringView(text).first(caret).sliced(site.word.start));
    const bool isWhole = rows.size() <= mostRows;
    rows.resize(std::min(rows.size(), mostRows));
    site.word.end = caret;
    const auto rowValues = [&](const Suggestion& each) {
        const CaretEdit edit = accepting(editing, text, site, each);
        return QJsonObject{{"sort", nameOf(each.sort)},
                           {"name", each.name},
                           {"parameters", each.parameters},
                           {"detail", each.detail},
                           {"description", each.description},
                           {"edits", toJson(edit.edits)},
                           {"caret", edit.caret}};
    };
    return {{"start", site.word.start}, {"isWhole", isWhole}, {"rows", jsonArrayOf(rows, rowValues)}};
}

} // namespace duel
