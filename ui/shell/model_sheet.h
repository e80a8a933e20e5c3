#pragma once

class QWidget;

namespace duel {

class Settings;
struct WindowServices;

/// Lets the user name a language model that proposes mutants, and try it.
void showModelSettings(QWidget* page, Settings& settings, WindowServices& services);

} // namespace duel
