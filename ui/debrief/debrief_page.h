#pragma once

#include "ui/debrief/reviewer.h"
#include "ui/widgets/notice.h"

#include <array>

class QStackedWidget;

namespace duel {

/// A finished game: who won, what there is to learn from it, and the ways into the next one.
class DebriefPage : public QWidget {
    Q_OBJECT

public:
    DebriefPage(WindowServices& services, const GameState& game);
    ~DebriefPage() override;
    Q_DISABLE_COPY_MOVE(DebriefPage)

signals:
    void gameCreated(duel::GameId game);

private:
    enum Tab { Overview, MutantsAndTests, Matrix, Replay, TabCount };

    QWidget* makeBanner();
    QLayout* makeTabRow();
    QWidget* makePane(Tab tab);
    /// Brings a pane to the front, and makes it if it is new.
    QWidget* open(Tab tab);
    void showProgress();
    void begin(const Setup& setup);
    void chooseHtmlFile();
    void saveWhenComplete();
    void chooseExportFolder();
    void exportInto(const QString& folder);

    WindowServices& services_;
    Reviewer reviewer_;
    Notice* problem_;
    Notice* notice_;
    ChipBar* tabs_;
    QProgressBar* meter_;
    QStackedWidget* stack_;
    std::array<QWidget*, TabCount> panes_{};
    QString htmlFile_; ///< Where the debrief is to go, once the review is complete.
    Job creating_;
    Job saving_;
    Job exporting_;
};

} // namespace duel
