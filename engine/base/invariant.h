#pragma once

namespace duel {

/// States what the program itself must have made true. If it is false, in any build, this throws `std::logic_error`
/// with the place in the source, which reaches the user as a fault of the program and never as a fault of their data.
void invariant(bool holds, const char* what, const char* file = __builtin_FILE(), int line = __builtin_LINE());

} // namespace duel
