#pragma once

#include "engine/packs/format/pack.h"

namespace duel {

/// The keys of a table in their usual order, each with its value in TOML, or with nothing if it is to be left out.
using ManifestFields = std::vector<std::pair<QString, QString>>;

/// The values to write to a manifest.
struct ManifestPlan {
    ManifestFields top{};
    std::vector<ManifestFields> chapters{};

    bool operator==(const ManifestPlan&) const = default;
};

ManifestPlan manifestPlan(const Pack& pack);
ManifestPlan manifestPlan(const Exercise& exercise);
ManifestPlan manifestPlan(const TeacherMaterial& teacher);
ManifestPlan manifestPlan(const TranslatedTexts& texts);

QString manifestText(const ManifestPlan& plan);

/// As `side = "defender", rounds = 4`.
QString describeFixed(const FixedOptions& options);

/// The text of a manifest with only those values changed in which the two plans differ. Nothing if the text does not
/// parse, or no longer has the chapters of `before`.
std::optional<QString> amendedManifest(const QString& text, const ManifestPlan& before, const ManifestPlan& after);

} // namespace duel
