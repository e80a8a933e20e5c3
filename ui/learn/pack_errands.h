#pragma once

#include "engine/packs/sharing/pack_installer.h"
#include "ui/learn/study.h"
#include "ui/services/errand.h"

namespace duel {

/// What a student does with whole packs. Each asks for what it needs over the page, and reports in the notice.
class PackErrands : public QObject {
    Q_OBJECT

public:
    PackErrands(WindowServices& services, QWidget* page, Notice& notice);

    void askToInstall();
    void install(const QString& source, Replacing replacing);
    void update(const ShelvedPack& shelved);
    void askToRemove(const ShelvedPack& shelved);
    void askToHandIn(const ShelvedPack& shelved);

signals:
    /// With the name of the pack to show, if one came or changed.
    void packsChanged(const QString& pack);

private:
    void report(const PackInstallation& installation);
    void handIn(const std::shared_ptr<const Pack>& pack, const QString& student, const QString& file);

    WindowServices& services_;
    QWidget* page_;
    Notice& notice_;
    Errand errand_;
    QString lastSource_;
    QString student_;
};

} // namespace duel
