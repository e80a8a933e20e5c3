#include "engine/process/interruption.h"

#include <atomic>
#include <csignal>

namespace duel {
namespace {

std::atomic<bool> signalled = false;

void handleSignals(void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        sigaction(signal, &action, nullptr);
}

} // namespace

Interruption::Interruption() {
    signalled = false;
    handleSignals([](int) { signalled = true; });
    // A signal handler may not run the callbacks of a stop.
    watcher_ = std::jthread([this](const std::stop_token& done) {
        while (!done.stop_requested() && !signalled)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        source_.request_stop();
    });
}

Interruption::~Interruption() {
    handleSignals(SIG_DFL);
}

} // namespace duel
