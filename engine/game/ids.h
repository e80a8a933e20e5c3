#pragma once

#include <vector>

namespace duel {

/// Games, and the mutants and tests of a game, are each numbered from 1.
enum class GameId : int {};
enum class MutantId : int {};
enum class TestId : int {};

template <typename Id>
constexpr int number(Id id) {
    return static_cast<int>(id);
}

/// Line numbers of the class under test: from 1, ascending.
using Lines = std::vector<int>;

} // namespace duel
