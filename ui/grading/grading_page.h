#pragma once

#include "engine/grading/grade_sheet.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/page.h"

namespace duel {

/// The choice of a pack and of the hand-ins, and then their grades.
class GradingPage : public Page {
public:
    explicit GradingPage(WindowServices& services);

private:
    QWidget* makeForm();
    void listPacks();
    void listExercises();
    void start();
    void showSheet(const GradeSheet& sheet);

    WindowServices& services_;
    QComboBox* packs_; ///< Each item's data is the pack's folder.
    QComboBox* exercises_;
    QLineEdit* submissions_;
    QLineEdit* roster_;
    QLineEdit* out_;
    Notice* notice_;
    QWidget* results_;
    QBoxLayout* place_;
    Job listing_;
    Job reading_;
    ProgressJob grading_;
};

} // namespace duel
