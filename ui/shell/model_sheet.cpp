#include "ui/shell/model_sheet.h"

#include "engine/base/tr.h"
#include "ui/services/services.h"
#include "ui/settings/settings.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/sheet.h"

namespace duel {

void showModelSettings(QWidget* page, Settings& settings, WindowServices& services) {
    const LanguageModel& now = services.model;
    QLineEdit* address = named("model-address", makeField(Tr::tr("Address"), now.address, "http://localhost:11434/v1"));
    QLineEdit* name = named("model-name", makeField(Tr::tr("Name of the model"), now.name));
    QLineEdit* key =
        named("model-key", makeField(Tr::tr("Key, if the server needs one. It is kept only until you quit."), now.key));
    key->setEchoMode(QLineEdit::Password);
    auto* notice = new Notice(Tr::tr("Message"));
    auto* asking = new Job(services.transfer);
    asking->setParent(notice);

    const auto use = [=, &settings, &services] {
        const LanguageModel model{address->text().trimmed(), name->text().trimmed(), key->text()};
        asking->drop();
        if (const QString problem = problemWith(model); !problem.isEmpty())
            return notice->say(Tone::Bad, problem);
        services.model = model;
        settings.setModel(model.address, model.name);
        if (!model.isOn())
            return notice->say(Tone::Info, Tr::tr("No language model is used."));
        notice->say(Tone::Waiting, Tr::tr("Asking the model…"));
        asking->start(
            [model](const std::stop_token& stop) {
                return askModel(model, "Answer in one word.", "Are you there?", 1,
                                QDeadlineTimer(std::chrono::minutes(1)), stop);
            },
            [notice](const QString&) {
                notice->say(Tone::Good, Tr::tr("The model answers. Games that you open from now on use it."));
            },
            reportIn(*notice));
    };
    QPushButton* button = onClick(named("use-model", makeButton(Tr::tr("Save and try"), Look::Defend)), use);
    QLabel* about = makeParagraph(
        Tr::tr(
            "The computer and an author's Generate can also ask a language model for mutants, at a server such as Ollama or "
            "llama.cpp. The whole class under test is sent to this address. With no address, nothing is sent."),
        Type::Body);
    showSmallSheet(page, Tr::tr("Mutants from a language model"),
                   makeColumn({about, labelled(address), labelled(name), labelled(key), notice, makeRow({{}, button})},
                              12, {16, 14, 16, 12}),
                   address);
}

} // namespace duel
