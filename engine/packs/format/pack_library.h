#pragma once

#include "engine/packs/format/pack_reader.h"

namespace duel {

enum class PackOrigin { BuiltIn, Installed, Folder };

struct LocatedPack {
    QString folder{};
    PackOrigin origin = PackOrigin::Folder;
    Pack pack{};             ///< It always has a name and a title. Its texts are in the user's language.
    PackProblems problems{}; ///< Only in a list. A pack that has any cannot be played.
};

struct LocatedExercise {
    QString id{}; ///< `PACK/NAME`, with the pack's own name even if it was found as a folder.
    Exercise exercise{};
};

/// The packs that a user has: each is a folder, named like the pack, in one of two places. It reads the disk at every
/// call and keeps nothing, so any thread may use it.
class PackLibrary {
public:
    /// `shareFolder()/exercises/packs` and `dataFolder()/packs`.
    PackLibrary();
    PackLibrary(QString builtInFolder, QString installedFolder);

    /// It may not exist yet. Files in it, and folders whose names start with a dot, are not taken for packs.
    const QString& installedFolder() const { return installed_; }
    bool isBuiltIn(const QString& name) const;

    /// The built-in packs and then the installed ones, each by name. A damaged pack is listed with its problems.
    std::vector<LocatedPack> list() const;

    /// The folder of the pack of that name or, failing that, the folder at that path. Throws `InputError`.
    QString folderOf(const QString& pack) const;
    /// Throws `InputError` also if the pack has problems.
    LocatedPack find(const QString& pack) const;
    /// Takes `PACK/NAME`, where PACK is as for `find`.
    LocatedExercise findExercise(const QString& packAndName) const;

private:
    QString builtIn_;
    QString installed_;
};

/// The exercise whose class under test is this file, if the file lies in a pack. Of several that share the class, the
/// one whose folder holds the file `near`, or else the first.
std::optional<Exercise> exerciseWithClass(const QString& javaFile, const QString& near);

} // namespace duel
