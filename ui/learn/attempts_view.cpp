#include "ui/learn/attempts_view.h"

#include "engine/base/tr.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/widgets.h"

namespace duel {

QWidget* makeAttemptsView(const std::vector<Attempt>& attempts, const QString& classSource) {
    const QStringList results{Tr::tr("Rejected"), Tr::tr("Missed"), Tr::tr("Not shown to be killable"),
                              Tr::tr("Killed some"), Tr::tr("Solved")};
    const QStringList icons{"alert", "close", "question", "shield", "trophy"};
    const std::array colours{theme().danger, theme().muted, theme().warning, theme().defender, theme().success};
    auto* list = named("attempts", new ItemList(Tr::tr("Attempts"), 2));
    list->setPlaceholder(Tr::tr("All that you send will appear here. Try is no attempt."));
    fixWidth(list, 380);
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
        const auto result = static_cast<int>(attempt->result);
        list->add({QString("%1 · %2").arg(attempts.rend() - attempt).arg(results.at(result)),
                   QLocale().toString(attempt->time.toLocalTime(), QLocale::ShortFormat)},
                  colouredIcon(icons.at(result), colours.at(result)));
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
