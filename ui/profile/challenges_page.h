#pragma once

#include "engine/profile/earned_achievements.h"
#include "ui/lobby/classes_model.h"
#include "ui/services/services.h"
#include "ui/widgets/page.h"

class QScrollArea;

namespace duel {

/// The daily challenge, the ladder and the achievements of the profile that is playing.
class ChallengesPage : public Page {
    Q_OBJECT

public:
    explicit ChallengesPage(WindowServices& services);

    void resume() override;

private:
    struct Record {
        std::vector<OfferedClass> classes{};
        std::vector<GameSummary> games{};
        std::map<const Achievement*, GameSummary> earned{};
    };

    void showRecord();
    QStringList classNames() const;
    QWidget* makeDaily();
    QWidget* makeLadder(Mode mode);
    QWidget* makeAchievements() const;
    void play(const QString& className, const Options& options);

    WindowServices& services_;
    Record record_;
    Notice* notice_;
    ChipBar* tabs_;
    QBoxLayout* dailyPlace_;
    QWidget* daily_ = nullptr;
    QScrollArea* scrolled_;
    Job loading_;
    Job starting_;
};

} // namespace duel
