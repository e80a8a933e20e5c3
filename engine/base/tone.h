#pragma once

namespace duel {

/// What kind of message it is, which decides its colour and its icon.
enum class Tone { Info, Waiting, Question, Good, Bad };

} // namespace duel
