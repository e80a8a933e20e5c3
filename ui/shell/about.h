#pragma once

#include <QWidget>

namespace duel {

/// Lays the program's name, version and data folder over a page.
void showAbout(QWidget* page, const QString& dataFolder);

} // namespace duel
