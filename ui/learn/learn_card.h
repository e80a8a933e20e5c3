#pragma once

#include "ui/services/services.h"
#include "ui/widgets/fields.h"

namespace duel {

/// Home's way into Learn. It shows the progress in the pack that was last played.
class LearnCard : public QPushButton {
public:
    explicit LearnCard(WindowServices& services);

    void reload();

private:
    WindowServices& services_;
    QLabel* next_;
    QLabel* count_;
    QProgressBar* meter_;
    Job loading_;
};

} // namespace duel
