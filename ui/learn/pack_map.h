#pragma once

#include "ui/learn/student_progress.h"

#include <QWidget>

#include <functional>

namespace duel {

/// A pack's chapters, each with its exercises as tiles that show how far the student is. The focus proxy is the tile
/// to play next.
QWidget* makePackMap(const Pack& pack, const StudentProgress& standings,
                     const std::function<void(const Exercise&)>& play);

} // namespace duel
