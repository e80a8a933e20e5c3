#pragma once

#include <QLineEdit>

#include <functional>

namespace duel {

class Notice;

// The system's file dialogs. Each returns at once, and calls back only if something was chosen.

using OnPath = std::function<void(const QString& path)>;

void chooseFile(QWidget* parent, const QString& title, const QString& filter, const OnPath& chosen);
void chooseFolder(QWidget* parent, const QString& title, const OnPath& chosen);
/// The dialog asks before it returns a file that exists. A name without a suffix gets the suggestion's.
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion, const OnPath& chosen);

/// Buttons that put what is chosen into a field.
QWidget* makeJavaButton(QLineEdit* field);
QWidget* makeZipButton(QLineEdit* field);
QWidget* makeFolderButton(QLineEdit* field);
/// What was typed or pasted, with `~/` as the home folder.
QString pathIn(const QLineEdit* field);

/// Opens a file or a folder with the system's default program. If there is none, the notice says so.
void openWithSystem(const QString& path, Notice& notice);

/// A path to show, with the home folder as `~`.
QString shortPath(const QString& path);

/// Where a user's own files go unless they say otherwise.
QString documentsFolder();

/// The path itself or, if something is there, the first of `path-2`, `path-3` and so on where nothing is.
QString freePath(const QString& path);

} // namespace duel
