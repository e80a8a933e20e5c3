#pragma once

class QWidget;

namespace duel {

class Settings;

/// Lays the settings over a page. Each takes effect as it is changed.
void showSettings(QWidget* page, Settings& settings);

} // namespace duel
