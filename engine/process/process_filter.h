#pragma once

#include <QByteArray>

namespace duel {

/// A seccomp program, as bubblewrap reads it, under which threads can be started but processes cannot.
QByteArray noProcessesFilter();

} // namespace duel
