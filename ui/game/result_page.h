#pragma once

#include "engine/debrief/debrief.h"
#include "ui/game/panels.h"
#include "ui/jobs/services.h"
#include "ui/theme/notice.h"

#include <QStackedWidget>

namespace duel {

/// A finished game: who won and how, every mutant and test revealed, and the ledger.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    ResultPage(WindowServices& services, GameState view);

    /// Writes the game as a git repository, in a new folder within this one.
    void exportInto(const QString& folder);

signals:
    void rematchCreated(duel::GameId game);

private:
    QWidget* makeBanner();
    void showDetail(const QString& title, QWidget* content);
    void showLedger();
    void showMutant(const Mutant& mutant);
    /// Has the referee decide the open questions, one after the other.
    void askReferee();
    void rematch();
    void chooseExportFolder();

    WindowServices& services_;
    GameState view_;
    Notice* notice_;
    MutantsPanel* mutants_;
    TestsPanel* tests_;
    QStackedWidget* detail_;
    Card* detailCard_;
    QPushButton* ledger_;
    std::shared_ptr<Debrief> debrief_;
    std::map<MutantId, Decision> decisions_;
    std::optional<MutantId> shown_;
    Job deciding_;
    Job creating_;
    Job exporting_;
};

} // namespace duel
