#pragma once

#include <QtGlobal>

#include <chrono>

// The limits of a room. docs/hosting.md states them.

namespace duel {

constexpr quint16 usualRoomPort = 7412;
constexpr int maxSeats = 300;
constexpr int maxConnections = 800;
constexpr int maxConnectionsOfAnAddress = 400; ///< A whole class may come through one proxy.
constexpr int maxConnectionsOfASeat = 3;
constexpr int maxWaitingRequestsOfASeat = 4;
constexpr int maxWaitingQuestionsOfASeat = 8;
constexpr int maxAttemptsAtAPuzzle = 300;
constexpr int maxChatLength = 500;
constexpr int keptChatLines = 200;

constexpr std::size_t maxMovesOfABrowsersDebrief = 1000;
constexpr std::size_t maxCellsOfABrowsersMatrix = 40'000;

constexpr qsizetype maxBytesBeforeJoining = 8 << 10;
constexpr qsizetype maxClientMessageBytes = 4 << 20;
constexpr qsizetype maxHostMessageBytes = 256 << 20;

constexpr std::chrono::seconds timeToJoin{10};
constexpr std::chrono::seconds pingInterval{5};
/// Help in a browser's editor that has not begun after so long is no longer wanted.
constexpr std::chrono::seconds longestWaitOfSuggestions{1};
constexpr std::chrono::seconds longestWaitOfACheck{3};
/// Either side gives a connection up when it has heard nothing for so long.
constexpr std::chrono::seconds longestSilence{30};

} // namespace duel
