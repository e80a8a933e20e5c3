#pragma once

#include <QtGlobal>

#include <stop_token>
#include <thread>

namespace duel {

/// While this object exists, Ctrl-C, a closed terminal or SIGTERM asks for a stop instead of ending the program. A
/// second one ends it. There is one at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

} // namespace duel
