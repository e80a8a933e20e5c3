#pragma once

#include "engine/base/json.h"

#include <vector>

namespace duel {

/// Games, and the players, mutants and tests of a game, are each numbered from 1.
enum class GameId : int {};
enum class PlayerId : int {};
enum class MutantId : int {};
enum class TestId : int {};

template <>
inline constexpr bool json::isId<PlayerId> = true;
template <>
inline constexpr bool json::isId<MutantId> = true;
template <>
inline constexpr bool json::isId<TestId> = true;

template <typename Id>
constexpr int number(Id id) {
    return static_cast<int>(id);
}

/// Line numbers of the class under test: from 1, ascending.
using Lines = std::vector<int>;

} // namespace duel
