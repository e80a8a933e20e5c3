#include "ui/services/services.h"

#include "engine/base/tr.h"
#include "engine/jvm/worker.h"
#include "engine/store/game_store.h"
#include "engine/store/profile_store.h"
#include "ui/widgets/notice.h"

#include <QTemporaryDir>

namespace duel {

struct PreviewStorage {
    explicit PreviewStorage(const WindowServices& real)
        : services{store,
                   real.worker,
                   real.computersWorker,
                   {folder.filePath("none"), folder.filePath("packs")},
                   folder.path()} {}

    QTemporaryDir folder;
    GameStore store{folder.path()};
    WindowServices services;
};

WindowServices& previewServices(WindowServices& services) {
    if (!services.previewStorage)
        services.previewStorage = std::make_shared<PreviewStorage>(services);
    return services.previewStorage->services;
}

void showFailure(Notice& notice, const Failure& failure, WindowServices& services,
                 const std::function<void()>& action) {
    const auto retry = [&notice, action] {
        notice.hide();
        action();
    };
    if (failure.kind == Failure::Kind::Cancelled) {
        notice.say(Tone::Info, failure.message);
        return;
    }
    if (failure.kind == Failure::Kind::NoSandbox) {
        notice.say(Tone::Bad, failure.message + '\n' +
                                  Tr::tr("Without a sandbox, classes, mutants and tests run with your own rights, "
                                         "until you close the program. Choose that only for code that you trust."));
        notice.offer(Tr::tr("Run without a sandbox"), [&services, retry] {
            services.worker.allowUnsandboxed();
            services.computersWorker.allowUnsandboxed();
            retry();
        });
    } else {
        notice.say(Tone::Bad, failure.message);
    }
    named("try-again", notice.offer(Tr::tr("Try again"), retry));
}

Job::OnFailure offerRetry(Notice& notice, WindowServices& services, const std::function<void()>& action) {
    return [&notice, &services, action](const Failure& failure) { showFailure(notice, failure, services, action); };
}

Job::OnFailure reportIn(Notice& notice) {
    return [&notice](const Failure& failure) { notice.say(Tone::Bad, failure.message); };
}

void playAs(WindowServices& services, ProfileId profile) {
    services.store.setProfile(profile);
    services.progress->setProfile(profile);
}

Profile resolveProfile(WindowServices& services) {
    Profile profile;
    try {
        profile = services.store.profile();
    } catch (const InputError&) {
        profile = ProfileStore(services.folder).list().front();
    }
    playAs(services, profile.id);
    return profile;
}

} // namespace duel
