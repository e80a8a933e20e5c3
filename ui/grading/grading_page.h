#pragma once

#include "ui/grading/grades_model.h"
#include "ui/jobs/timers.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/page.h"

namespace duel {

/// The choice of a pack and of the hand-ins, and then their grades.
class GradingPage : public Page {
public:
    explicit GradingPage(WindowServices& services);
    using Work = std::function<GradeSheet(const ProgressJob::Report&, const std::stop_token&)>;
    /// Without the choice: it shows the grades that the work makes.
    GradingPage(WindowServices& services, const QString& title, const Work& work);
    ~GradingPage() override;

    PageBar& bar() const { return *bar_; }
    Notice& notice() const { return *notice_; }

    void leave(const std::function<void()>& next) override;

private:
    QWidget* makeForm();
    void listPacks();
    void listExercises();
    void start();
    void showSheet(const GradeSheet& sheet);
    /// In the place of the form. Null brings the form back.
    void showBeside(QWidget* card);
    void showStudent(int row);
    void askForWeights();
    void adjust(const Adjustments& adjustments);
    /// Writes the results again, if an adjustment is not in them yet.
    void save(const std::function<void()>& next = {});

    WindowServices& services_;
    QComboBox* packs_;     ///< Each item's data is the pack's folder.
    QComboBox* exercises_; ///< Each item's data is an exercise's name, or a chapter's number as an int.
    QLineEdit* submissions_;
    QLineEdit* roster_;
    QLineEdit* assignment_;
    QLineEdit* out_;
    Notice* notice_;
    QWidget* results_;
    QBoxLayout* place_;
    PageBar* bar_ = nullptr;
    bool hasChoice_ = true;
    QWidget* form_ = nullptr;
    QWidget* student_ = nullptr;
    QBoxLayout* columns_ = nullptr;
    GradesModel model_;
    Adjustments saved_;
    Delay autosave_{Millis(700), [this] { save(); }};
    Job saving_; ///< It shares the queue of gradings, which so find the adjustments saved.
    Job listing_;
    Job reading_;
    ProgressJob grading_;
};

} // namespace duel
