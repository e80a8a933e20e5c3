#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// What fair play keeps out of tests and mutants.
enum class Topic {
    Clock,
    Randomness,
    Threads,
    Files,
    Network,
    Processes,
    Environment,
    Properties,
    Settings,
    Streams,
    Reflection,
    ClassLoaders,
    StackTraces,
    Exit
};

struct Ban {
    Topic topic = Topic::Clock;
    bool wholeType = false; ///< The symbol's type is banned with all its members, not this member in particular.
};

/// The ban on a type, method, constructor or field of the JDK or of a test library, if there is one.
std::optional<Ban> banOn(const Symbol& symbol);

/// As "the clock", to follow "may not bring in".
QString topicName(Topic topic);

} // namespace duel
