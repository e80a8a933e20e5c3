#include "ui/settings/settings.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"

#include <QJsonDocument>
#include <QSettings>
#include <QWidget>

namespace duel {
namespace {

void writeSettings(const QString& file, const QVariantMap& changes) {
    QSettings stored(file, QSettings::IniFormat);
    for (const auto& [key, value] : changes.asKeyValueRange())
        stored.setValue(key, value);
    stored.sync();
    if (stored.status() == QSettings::AccessError)
        throw EngineError(
            Tr::tr("%1 cannot be written, so your settings last only until you close the window.").arg(file));
}

} // namespace

Settings::Settings(const QString& dataFolder, QWidget* window)
    : QObject(window), file_(dataFolder + "/settings.ini"), saving_(queue_) {
    const QSettings stored(file_, QSettings::IniFormat);
    for (const QString& key : stored.allKeys())
        values_[key] = stored.value(key);
}

Settings::~Settings() {
    if (pause_.isActive())
        save();
}

Settings* Settings::of(const QWidget* widget) {
    return widget->window()->findChild<Settings*>({}, Qt::FindDirectChildrenOnly);
}

std::optional<Scheme> Settings::scheme() const {
    return fromName<Scheme>(values_["scheme"].toString().toLower());
}

void Settings::setScheme(std::optional<Scheme> scheme) {
    choose("scheme", scheme ? nameOf(*scheme) : QString("system"));
}

int Settings::textSize() const {
    const int percent = values_["text-size"].toInt();
    return percent <= 0 ? 100 : std::ranges::min(textSizes(), {}, [=](int size) { return std::abs(size - percent); });
}

void Settings::stepTextSize(int steps) {
    const QList<int> sizes = textSizes();
    setTextSize(sizes.value(sizes.indexOf(textSize()) + steps, textSize()));
}

int Settings::codeZoom() const {
    return std::clamp(values_["code-zoom"].toInt(), leastCodeZoom, mostCodeZoom);
}

QString Settings::language() const {
    const QString code = values_["language"].toString().toLower();
    return languages().contains(code) ? code : QString();
}

void Settings::setLanguage(const QString& code) {
    choose("language", code.isEmpty() ? QString("system") : code);
}

QByteArray Settings::geometry() const {
    return QByteArray::fromBase64(values_["geometry"].toByteArray());
}

void Settings::setGeometry(const QByteArray& geometry) {
    set("geometry", QString::fromLatin1(geometry.toBase64()));
}

QList<int> Settings::splitterSizes(const QString& name) const {
    QList<int> sizes;
    for (const QString& size : values_["splitters/" + name].toStringList())
        sizes << std::clamp(size.toInt(), 1, 10'000);
    return sizes;
}

void Settings::setSplitterSizes(const QString& name, const QList<int>& sizes) {
    QStringList texts;
    for (const int size : sizes)
        texts << QString::number(size);
    set("splitters/" + name, texts);
}

std::vector<Settings::RecentProject> Settings::recentProjects() const {
    std::vector<RecentProject> projects;
    for (const QVariant& each : QJsonDocument::fromJson(values_["projects"].toString().toUtf8()).toVariant().toList())
        if (const QVariantMap project = each.toMap(); !project["folder"].toString().isEmpty())
            projects.push_back({project["folder"].toString(), project["options"].toMap()});
    return projects;
}

void Settings::rememberProject(const RecentProject& project) {
    constexpr qsizetype most = 8;
    QVariantList projects;
    const auto add = [&](const RecentProject& each) {
        projects << QVariantMap{{"folder", each.folder}, {"options", each.options}};
    };
    add(project);
    for (const RecentProject& other : recentProjects())
        if (other.folder != project.folder && projects.size() < most)
            add(other);
    set("projects", QString::fromUtf8(QJsonDocument::fromVariant(projects).toJson(QJsonDocument::Compact)));
}

std::optional<Settings::LastGame> Settings::lastGame() const {
    try {
        return fromJson<LastGame>(QJsonDocument::fromJson(values_["last-game"].toString().toUtf8()).object());
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

void Settings::setLastGame(const LastGame& game) {
    set("last-game", QString::fromUtf8(QJsonDocument(toJson(game).toObject()).toJson(QJsonDocument::Compact)));
}

void Settings::setModel(const QString& address, const QString& name) {
    set("model/address", address);
    set("model/name", name);
}

void Settings::set(const QString& key, const QVariant& value) {
    values_[key] = value;
    unsaved_[key] = value;
    pause_.start();
}

void Settings::choose(const QString& key, const QVariant& value) {
    set(key, value);
    emit changed();
}

void Settings::save() {
    const std::function<void()> write = std::bind_front(writeSettings, file_, std::exchange(unsaved_, {}));
    saving_.start(
        write, [] {}, [this](const Failure& failure) { emit savingFailed(failure.message); });
}

} // namespace duel
