#pragma once

#include "engine/profile/weak_spots.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/widgets.h"

class QScrollArea;

namespace duel {

class Page;

/// The kinds of mutant that the window's profile misses most, and the way into a game with more of them.
class WeakSpotsCard : public QWidget {
public:
    /// The game is opened through the page. Its making, and failures, show in the notice.
    WeakSpotsCard(WindowServices& services, Page& page, Notice& notice);

    void reload();

private:
    void showRecords(const std::vector<KindRecord>& records);
    void showContent(QLayout* content);
    void practise();

    WindowServices& services_;
    Page& page_;
    Notice& notice_;
    QScrollArea* scrolled_;
    QPushButton* practise_;
    std::vector<const Operator*> weakSpots_;
    Job reading_;
    ProgressJob making_;
};

} // namespace duel
