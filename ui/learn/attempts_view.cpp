#include "ui/learn/attempts_view.h"

#include "engine/base/tr.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/widgets.h"

namespace duel {

QWidget* makeAttemptsView(const std::vector<Attempt>& attempts, const QString& classSource) {
    using enum AttemptResult;
    const std::map<AttemptResult, std::tuple<QString, QString, QColor>> results{
        {Rejected, {Tr::tr("Rejected"), "alert", theme().danger}},
        {Missed, {Tr::tr("Missed"), "close", theme().muted}},
        {Unproven, {Tr::tr("Not shown to be killable"), "question", theme().warning}},
        {Advanced, {Tr::tr("Killed some"), "shield", theme().defender}},
        {Solved, {Tr::tr("Solved"), "trophy", theme().success}}};
    auto* list = named("attempts", new ItemList(Tr::tr("Attempts"), 2));
    list->setPlaceholder(Tr::tr("All that you send will appear here. Try is no attempt."));
    fixWidth(list, 380);
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
        const auto& [word, icon, colour] = results.at(attempt->result);
        list->add({QString("%1 · %2").arg(attempts.rend() - attempt).arg(word),
                   QLocale().toString(attempt->time.toLocalTime(), QLocale::ShortFormat)},
                  colouredIcon(icon, colour));
    }
    auto* text = new DiffPane(Tr::tr("The attempt"));
    list->onCurrentRow([=](int row) {
        const Submission& sent = attempts.at(attempts.size() - 1 - row).submission;
        const QString source =
            sent.kind == SubmissionKind::Equivalent ? "// " + Tr::tr("You said that it is equivalent.") : sent.source;
        text->setRows(diffOf(sent.kind == SubmissionKind::Mutant ? classSource : source, source).unified());
    });
    list->setCurrentRow(0);
    QWidget* view = makeBox(makeRow({list, {withFindBar(text), 1}}));
    view->setFocusProxy(list);
    return view;
}

} // namespace duel
