#pragma once

#include "engine/game/setup.h"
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
    Logging,
    Reflection,
    ClassLoaders,
    StackTraces,
    Exit,
    StaticMocks,
    Library
};

struct Ban {
    Topic topic = Topic::Clock;
    bool wholeType = false; ///< The symbol's type is banned with all its members, not this member in particular.
};

/// The ban on a type, method, constructor or field of the JDK or of a test library, if there is one.
std::optional<Ban> banOn(const Symbol& symbol);

/// The same for a symbol that is neither the class's, a helper's nor the test's own. Of the libraries on its class
/// path, a test may use only the parts that are listed; and it may use the standard streams.
std::optional<Ban> banInTests(const Symbol& symbol);

/// The optional library that a binary name belongs to.
std::optional<Library> libraryOf(const QString& type);

/// As "the clock", to follow "may not bring in".
QString topicName(Topic topic);

} // namespace duel
