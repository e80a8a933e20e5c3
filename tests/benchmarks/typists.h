#pragma once

#include "engine/room/client/seat_file.h"
#include "engine/room/event_thread.h"

#include <list>

namespace duel::benchmark {

/// Scripted browsers, which ask the host what the real board asks while its player types.
class Typists {
public:
    Typists();
    ~Typists();
    Q_DISABLE_COPY_MOVE(Typists)

    /// It takes the seat that the program has in that data folder. `nextText` gives a mutant or a test to type.
    void add(const Invitation& invitation, const QString& dataFolder,
             const std::function<QString(bool attacks)>& nextText);
    void start();
    /// Prints how many questions of each kind were answered, and how soon.
    void stop();
    /// Once the room has ended, prints how long the first and the final debriefs took.
    void awaitDebriefs();

private:
    class Typist;

    std::list<Typist> typists_;
    EventThread thread_;
};

} // namespace duel::benchmark
