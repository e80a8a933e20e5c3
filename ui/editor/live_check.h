#pragma once

#include "ui/editor/completion.h"
#include "ui/jobs/timers.h"

#include <QElapsedTimer>
#include <QSet>

namespace duel {

class StatusLine;

/// Has the text reviewed whenever typing pauses, underlines what is found until the next edit, and adds the imports
/// that are plainly missing.
class LiveCheck : public EditorAid {
public:
    LiveCheck(const AidContext& context, Completion& completion, StatusLine& status);

    bool isOpen() const override { return tip_.isShown(); }
    void dismiss() override { tip_.hide(); }
    bool takeKey(const QKeyEvent& key) override;

    /// Checks after a pause, as after an edit.
    void schedule();
    /// Adds what a run of the present text has found.
    void addFailures(const std::vector<Problem>& problems);
    void showRun(TestUsage spending);
    /// Empty where nothing is underlined.
    QString messageAt(int offset) const;

private:
    void check();
    void take(const Review& review);
    bool addUnambiguousImports(const Review& review);
    bool isUnfinished() const;
    void showRemarks();
    void underline();
    void showStatus();
    std::vector<Remark> remarks() const;
    void goToNext(bool forward);
    void offerImports();

    Completion& completion_;
    StatusLine& status_;
    Floating<FloatingTip> tip_;
    int tipCaret_ = 0;
    Delay pause_;
    Delay typingTimer_; ///< While it runs, an unfinished statement is not reported as an error.
    QElapsedTimer checking_;
    std::vector<Remark> reviewed_;
    std::vector<Remark> failures_;
    std::optional<TestUsage> run_;
    /// A name is imported unasked only once while it is in the text, so the user can remove the import.
    QSet<QString> imported_;
    QString note_; ///< What the status line says while there is no remark.
    bool warm_ = false;
    bool edited_ = false;
};

} // namespace duel
