#include "ui/shell/settings_sheet.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "ui/settings/settings.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/sheet.h"

#include <QGridLayout>

namespace duel {
namespace {

class SettingsForm : public QWidget {
public:
    explicit SettingsForm(Settings& settings) : settings_(settings), grid_(new QGridLayout) {
        grid_->setHorizontalSpacing(14);
        grid_->setVerticalSpacing(12);
        grid_->setColumnStretch(2, 1);
        addLanguage();
        addScheme();
        addSizes();
        auto* notice = new Notice(Tr::tr("Problem with the settings"));
        connect(&settings, &Settings::savingFailed, notice,
                [notice](const QString& why) { notice->say(Tone::Bad, why); });
        setLayout(makeColumn({grid_, notice}, 12, {16, 14, 16, 14}));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

private:
    /// The choice also follows what the menus and the keys change.
    QComboBox* addChoice(const QString& id, const QString& name, const QStringList& choices, const QString& remark,
                         const std::function<qsizetype()>& current, const std::function<void(int)>& choose) {
        QComboBox* box = named(id, makeChoice(choices, static_cast<int>(current())));
        box->setAccessibleName(name);
        box->setAccessibleDescription(remark);
        box->setMaxVisibleItems(14);
        connect(box, &QComboBox::currentIndexChanged, this, [current, choose](int index) {
            if (index != current())
                choose(index);
        });
        connect(&settings_, &Settings::changed, box,
                [box, current] { box->setCurrentIndex(static_cast<int>(current())); });
        const int row = grid_->count() / 3;
        grid_->addWidget(makeLabel(name), row, 0);
        grid_->addWidget(box, row, 1);
        grid_->addWidget(makeParagraph(remark, Type::Caption, Qt::AlignVCenter), row, 2);
        return box;
    }

    void addLanguage() {
        QStringList names{Tr::tr("Follow the system")};
        for (const QString& code : languages())
            names << languageName(code);
        setFocusProxy(addChoice(
            "language", Tr::tr("Language"), names,
            Tr::tr("A game or another page that is open changes when you open it again."),
            [this] { return languages().indexOf(settings_.language()) + 1; },
            [this](int index) { settings_.setLanguage(languages().value(index - 1)); }));
    }

    void addScheme() {
        addChoice(
            "colours", Tr::tr("Colours"), {Tr::tr("Follow the system"), Tr::tr("Light"), Tr::tr("Dark")},
            Tr::tr("The score board and the screen between turns are always dark."),
            [this] { return settings_.scheme() ? static_cast<int>(*settings_.scheme()) + 1 : 0; },
            [this](int index) { settings_.setScheme(index == 0 ? std::nullopt : std::optional(Scheme{index - 1})); });
    }

    void addSizes() {
        QStringList sizes;
        for (const int percent : Settings::textSizes())
            sizes << Tr::tr("%1%").arg(percent);
        addChoice(
            "text-size", Tr::tr("Text size"), sizes,
            Tr::tr("Of the whole window. Ctrl++ and Ctrl+- change it on any page."),
            [this] { return Settings::textSizes().indexOf(settings_.textSize()); },
            [this](int index) { settings_.setTextSize(Settings::textSizes().at(index)); });
        QStringList zooms;
        for (int points = Settings::leastCodeZoom; points <= Settings::mostCodeZoom; ++points)
            zooms << (points == 0  ? Tr::tr("Same as the text")
                      : points > 0 ? Tr::tr("%1 pt larger").arg(points)
                                   : Tr::tr("%1 pt smaller").arg(-points));
        addChoice(
            "code-size", Tr::tr("Code size"), zooms,
            Tr::tr("Of the editors alone, as for a projector. Ctrl and the mouse wheel change it."),
            [this] { return settings_.codeZoom() - Settings::leastCodeZoom; },
            [this](int index) { settings_.setCodeZoom(Settings::leastCodeZoom + index); });
    }

    Settings& settings_;
    QGridLayout* grid_;
};

} // namespace

void showSettings(QWidget* page, Settings& settings) {
    new Sheet(page, Tr::tr("Settings"), new SettingsForm(settings), 660);
}

} // namespace duel
