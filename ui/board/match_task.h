#pragma once

#include "engine/game/view.h"
#include "ui/board/task_view.h"
#include "ui/services/services.h"
#include "ui/widgets/notice.h"

#include <QPointer>

namespace duel {

/// The teacher's last word on a match, with the pictures that its pack has for it.
QWidget* makeExplanation(WindowServices& services, const QString& exercise, const QString& text);

/// The task and the teacher's hints of a game on an exercise. The hints that are asked for go on the student's record.
class MatchTask : public QObject {
public:
    MatchTask(WindowServices& services, QObject* parent);

    void showOver(QWidget* page, const AssignmentView& assignment);

private:
    void load();
    void useHint();
    void showTexts();
    void report(const Failure& failure);

    WindowServices& services_;
    AssignmentView assignment_;
    Images pictures_;
    int hintsUsed_ = 0;
    QPointer<TaskView> view_;
    QPointer<Notice> notice_;
    Job loading_;
    Job counting_;
};

} // namespace duel
