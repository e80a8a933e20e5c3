#pragma once

#include "engine/game/setup.h"
#include "engine/java/syntax_tree.h"

namespace duel {

/// The kinds of API that fair play forbids in tests and mutants.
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
    bool wholeType = false; ///< The ban covers the symbol's whole type, not only this member.
};

/// The ban on a type, method, constructor or field of the JDK or of a test library, if there is one.
std::optional<Ban> banOn(const Symbol& symbol);

/// Like `banOn`, for a test's use of a symbol from outside the class, its helpers and the test. A test may use the
/// standard streams, but only the listed parts of the libraries.
std::optional<Ban> banInTests(const Symbol& symbol);

/// The optional library that a binary name belongs to.
std::optional<Library> libraryOf(const QString& type);

/// A phrase such as "the clock", to follow "may not bring in".
QString topicName(Topic topic);

} // namespace duel
