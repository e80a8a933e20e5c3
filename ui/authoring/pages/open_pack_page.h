#pragma once

#include "engine/packs/format/pack_reader.h"
#include "ui/authoring/document/recent_packs.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/page.h"

namespace duel {

class AuthorPage;

/// Where a teacher makes, imports or opens a pack.
class OpenPackPage : public Page {
public:
    explicit OpenPackPage(WindowServices& services);

    void resume() override;
    void open(const QString& folder);

private:
    /// A pack's folder, as an absolute path, and what it holds.
    using Opened = std::pair<QString, PackReading>;

    /// What a form held, so that it need not be typed again after a failure.
    struct Typed {
        QString title{};
        QString javaFile{};
        QString source{};
    };

    static Opened read(const WindowServices& services, const QString& folder);
    void askForNewPack();
    void create(const QString& title, const QString& folder, const QString& javaFile);
    void askToImport();
    void importFrom(const QString& source, const QString& folder);
    AuthorPage* author(const Opened& opened);

    WindowServices& services_;
    std::vector<RecentPack> recent_;
    Typed typed_;
    ItemList* list_;
    Notice* notice_;
    Job listing_;
    ProgressJob compiling_;
    ProgressJob reading_;
};

} // namespace duel
