#pragma once

#include "engine/packs/sharing/pack_installer.h"
#include "ui/learn/student_progress.h"
#include "ui/services/progress_job.h"

namespace duel {

/// What a student does with whole packs. Each asks for what it needs over the page, and reports in the notice.
class PackActions : public QObject {
    Q_OBJECT

public:
    PackActions(WindowServices& services, QWidget* page, Notice& notice);

    void askToInstall();
    void install(const QString& source, Replacing replacing);
    void update(const ListedPack& listed);
    void askToRemove(const ListedPack& listed);
    void askToHandIn(const ListedPack& listed);
    void askToCheckFiles(const ListedPack& listed);

signals:
    /// With the name of the pack to show, if one came or changed.
    void packsChanged(const QString& pack);

private:
    void report(const PackInstallation& installation);
    void handIn(const std::shared_ptr<const Pack>& pack, const QString& student, const QString& file);

    WindowServices& services_;
    QWidget* page_;
    Notice& notice_;
    ProgressJob progressJob_;
    ProgressJob checking_;
    QString lastChecked_;
    QString lastSource_;
    QString student_;
};

} // namespace duel
