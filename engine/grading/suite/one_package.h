#pragma once

#include "engine/grading/suite/suite_file.h"

namespace duel {

/// Moves a student's files into the package of the class, wherever the student kept them and the class. Imports and
/// qualified names follow, and of several types with one name, the later ones get other names.
std::vector<SuiteFile> inOnePackage(const std::vector<SourceFile>& files, const Subject& subject);

/// The top-level types of the class's file and of its helpers, each with its source.
std::multimap<QString, QString> typesOf(const Subject& subject);

} // namespace duel
