#include "engine/packs/format/manifest_writer.h"

#include "engine/java/source_text.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/toml.h"

namespace duel {
namespace {

QString textIfAny(const QString& text) {
    return text.isEmpty() ? QString() : tomlString(text);
}

QString arrayIfAny(const QStringList& texts) {
    return texts.isEmpty() ? QString() : tomlArray(texts);
}

template <typename Value>
QString valueIfAny(const std::optional<Value>& value) {
    if (!value)
        return {};
    if constexpr (std::is_enum_v<Value>)
        return tomlString(nameOf(*value));
    else if constexpr (std::is_same_v<Value, bool>)
        return *value ? "true" : "false";
    else
        return QString::number(*value);
}

QString linesOfFields(const ManifestFields& fields) {
    QString lines;
    for (const auto& [key, value] : fields)
        if (!value.isEmpty())
            lines += key + " = " + value + '\n';
    return lines;
}

QString chapterText(const ManifestFields& fields) {
    return "\n[[chapter]]\n" + linesOfFields(fields);
}

/// Collects the edits to one manifest's text, which ends in a line end.
class Amendment {
public:
    explicit Amendment(const QString& text) : text_(text), lines_(text) {}

    /// New keys go in at `end`.
    void amendTable(const TomlValue& table, int end, const ManifestFields& before, const ManifestFields& after) {
        for (std::size_t index = 0; index < after.size(); ++index) {
            const auto& [key, value] = after[index];
            const TomlEntry* entry = table.as<TomlValue::Table>()->find(key);
            if (value == before[index].second)
                continue;
            if (!entry)
                edits_.push_back({{end, end}, linesOfFields({after[index]})});
            else if (value.isEmpty())
                remove(startOfLine(entry->value), pastLine(entry->value.range.end));
            else
                edits_.push_back({entry->value.range, value});
        }
    }

    /// Chapters at the end that keep their titles keep their places, so that comments stay with theirs.
    void amendChapters(const TomlValue::Array& tables, int start, const std::vector<ManifestFields>& before,
                       const std::vector<ManifestFields>& after) {
        std::size_t olds = before.size();
        std::size_t news = after.size();
        while (olds > 0 && news > 0 && before[olds - 1].front() == after[news - 1].front()) {
            --olds;
            --news;
            amendTable(tables[olds], endOf(tables[olds]), before[olds], after[news]);
        }
        for (std::size_t index = 0; index < std::max(olds, news); ++index) {
            const int end = index < olds ? endOf(tables[index]) : start;
            if (index >= news)
                remove(start, end);
            else if (index >= olds)
                edits_.push_back({{end, end}, chapterText(after[index])});
            else
                amendTable(tables[index], end, before[index], after[index]);
            start = end;
        }
    }

    /// The offset after the line of the table's last value, not counting chapters.
    int endOf(const TomlValue& table) const {
        int end = table.range.start;
        for (const TomlEntry& entry : table.as<TomlValue::Table>()->entries)
            if (entry.key != "chapter")
                end = entry.value.range.end;
        return pastLine(end);
    }

    QString result() const { return edited(text_, edits_); }

private:
    int startOfLine(const TomlValue& value) const { return lines_.rangeOf(value.line).start; }
    int pastLine(int offset) const { return lines_.rangeOf(lines_.lineAt(offset)).end + 1; }
    void remove(int start, int end) { edits_.push_back({{start, end}, {}}); }

    QString text_;
    LineMap lines_;
    std::vector<Edit> edits_;
};

} // namespace

ManifestPlan manifestPlan(const Pack& pack) {
    ManifestPlan plan{{{"format", QString::number(layout::formatVersion)},
                       {"name", tomlString(pack.name)},
                       {"title", tomlString(pack.title)},
                       {"description", textIfAny(pack.description)}}};
    for (const Chapter& chapter : pack.chapters) {
        QStringList names;
        for (const Exercise& exercise : chapter.exercises)
            names << exercise.name;
        plan.chapters.push_back({{"title", tomlString(chapter.title)},
                                 {"description", textIfAny(chapter.description)},
                                 {"exercises", tomlArray(names)}});
    }
    return plan;
}

ManifestPlan manifestPlan(const Exercise& exercise) {
    const FixedOptions& options = exercise.options;
    const auto onlyIn = [&](ExerciseKind kind, const QString& value) {
        return exercise.kind == kind ? value : QString();
    };
    QStringList helpers;
    for (const ClassSource& helper : exercise.helpers)
        helpers << helper.name;
    QStringList libraries;
    for (const Library library : options.libraries.value_or(std::vector<Library>()))
        libraries << nameOf(library);
    const std::optional<LineSpan>& lines = exercise.editableLines;
    return {
        {{"kind", tomlString(nameOf(exercise.kind))},
         {"title", tomlString(exercise.title)},
         {"class", tomlString(exercise.classUnderTest.name)},
         {"helpers", arrayIfAny(helpers)},
         {"editable-lines",
          onlyIn(ExerciseKind::Attacker, lines ? QString("[%1, %2]").arg(lines->first).arg(lines->last) : QString())},
         {"equivalent", onlyIn(ExerciseKind::Equivalence,
                               exercise.lacksAnswer() ? QString() : valueIfAny(std::optional(exercise.equivalent)))},
         {"withhold-answer", onlyIn(ExerciseKind::Equivalence, exercise.withholdsAnswer() ? "true" : "")},
         {"side", onlyIn(ExerciseKind::Match, valueIfAny(options.side))},
         {"opponent", onlyIn(ExerciseKind::Match, valueIfAny(options.opponent))},
         {"seed", onlyIn(ExerciseKind::Match, valueIfAny(options.seed))},
         {"rounds", onlyIn(ExerciseKind::Match, valueIfAny(options.rounds))},
         {"coach", onlyIn(ExerciseKind::Match, valueIfAny(options.coach))},
         {"java", valueIfAny(options.java)},
         {"rules", valueIfAny(options.rules)},
         {"view", valueIfAny(options.view)},
         {"assertions", valueIfAny(options.assertions)},
         {"calls", valueIfAny(options.calls)},
         {"libraries", options.libraries ? tomlArray(libraries) : QString()},
         {"hints", arrayIfAny(exercise.hints)}}};
}

ManifestPlan manifestPlan(const TeacherMaterial& teacher) {
    return {{{"equivalent", arrayIfAny(teacher.equivalent)}}};
}

ManifestPlan manifestPlan(const TranslatedTexts& texts) {
    return {{{"title", textIfAny(texts.title)}, {"hints", arrayIfAny(texts.hints)}}};
}

QString manifestText(const ManifestPlan& plan) {
    QString text = linesOfFields(plan.top);
    for (const ManifestFields& chapter : plan.chapters)
        text += chapterText(chapter);
    return text;
}

QString describeFixed(const FixedOptions& options) {
    ManifestFields fields = manifestPlan(Exercise{.kind = ExerciseKind::Match, .options = options}).top;
    std::erase_if(fields, [](const auto& field) {
        return QStringList{"kind", "title", "class"}.contains(field.first);
    });
    return linesOfFields(fields).trimmed().replace('\n', ", ");
}

std::optional<QString> amendedManifest(const QString& text, const ManifestPlan& before, const ManifestPlan& after) {
    const QString whole = text.endsWith('\n') ? text : text + '\n';
    const auto parsed = parseToml(whole);
    const auto* top = std::get_if<TomlValue>(&parsed);
    if (!top)
        return std::nullopt;
    Amendment amendment(whole);
    amendment.amendTable(*top, amendment.endOf(*top), before.top, after.top);
    if (before.chapters == after.chapters)
        return amendment.result();

    const TomlEntry* entry = top->as<TomlValue::Table>()->find("chapter");
    const auto* found = entry ? entry->value.as<TomlValue::Array>() : nullptr;
    const TomlValue::Array tables = found ? *found : TomlValue::Array();
    if (tables.size() != before.chapters.size())
        return std::nullopt;
    // No line can be inserted into chapters that are inline tables.
    const auto hasHeader = [](const TomlValue& each) {
        return each.as<TomlValue::Table>() && !each.as<TomlValue::Table>()->isInline;
    };
    if (entry && (tables.empty() || !std::ranges::all_of(tables, hasHeader)))
        return manifestText(after);
    amendment.amendChapters(tables, amendment.endOf(*top), before.chapters, after.chapters);
    return amendment.result();
}

} // namespace duel
