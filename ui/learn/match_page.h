#pragma once

#include "ui/learn/lesson.h"
#include "ui/services/progress_job.h"

namespace duel {

class Notice;
class OptionsForm;

/// The start of a pack's match: its task, its class, and the options that the teacher has left open.
class MatchPage : public Page {
public:
    MatchPage(WindowServices& services, Lesson lesson);

    WindowServices* gameServices() override;

private:
    void offerOpenGame();
    void start();

    WindowServices& services_;
    Lesson lesson_;
    OptionsForm* form_;
    Notice* notice_;
    Job recalling_;
    ProgressJob starting_;
};

} // namespace duel
