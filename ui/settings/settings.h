#pragma once

#include "engine/game/setup.h"
#include "ui/jobs/job.h"
#include "ui/jobs/timers.h"
#include "ui/theme/theme.h"

#include <QVariantMap>

namespace duel {

/// What the user chose for the window, and how they left it: `settings.ini` in the data folder. It is read once.
/// Changes are written in the background, each by itself, so a second window undoes none of them.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& dataFolder, QWidget* window = nullptr);
    ~Settings() override;

    /// The settings of the widget's window, or null.
    static Settings* of(const QWidget* widget);

    /// With no value, the system's scheme is followed.
    std::optional<Scheme> scheme() const;
    void setScheme(std::optional<Scheme> scheme);

    /// In percent, ascending.
    static QList<int> textSizes() { return {80, 90, 100, 110, 120, 135, 150, 175, 200}; }
    /// One of `textSizes`, for the interface and the editors alike.
    int textSize() const;
    void setTextSize(int percent) { choose("text-size", percent); }
    void stepTextSize(int steps);

    static constexpr int leastCodeZoom = -4;
    static constexpr int mostCodeZoom = 20;
    /// How many points larger the editors' font is than the text size gives.
    int codeZoom() const;
    void setCodeZoom(int points) { choose("code-zoom", points); }

    /// One of `languages`. Empty follows the system.
    QString language() const;
    void setLanguage(const QString& code);

    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

    /// Empty for a splitter that was never moved.
    QList<int> splitterSizes(const QString& name) const;
    void setSplitterSizes(const QString& name, const QList<int>& sizes);

    /// A project that was analysed, with the text of each option's field by the field's name.
    struct RecentProject {
        QString folder{};
        QVariantMap options{};
    };
    /// The latest first.
    std::vector<RecentProject> recentProjects() const;
    void rememberProject(const RecentProject& project);

    /// What was chosen for the last new game.
    struct LastGame {
        QString file{};
        Options options{};
        bool viewPicked = false; ///< The view is the player's own choice, and not the default.
        DUEL_JSON(file, options, viewPicked)
    };
    std::optional<LastGame> lastGame() const;
    void setLastGame(const LastGame& game);

    /// The link of the room that was last joined, and the name that was given there.
    std::pair<QString, QString> lastRoom() const {
        return {values_["room/link"].toString(), values_["room/name"].toString()};
    }
    void setLastRoom(const QString& link, const QString& name) {
        set("room/link", link);
        set("room/name", name);
    }

    /// The address and the name of the language model. Its key is never stored.
    std::pair<QString, QString> model() const {
        return {values_["model/address"].toString(), values_["model/name"].toString()};
    }
    void setModel(const QString& address, const QString& name);

signals:
    /// The scheme, a text size or the language has changed.
    void changed();
    /// The file could not be written, so changes are lost when the window closes.
    void savingFailed(const QString& message);

private:
    void set(const QString& key, const QVariant& value);
    void choose(const QString& key, const QVariant& value);
    void save();

    QString file_;
    QVariantMap values_;
    QVariantMap unsaved_;
    Delay pause_{Millis(300), [this] { save(); }};
    JobQueue queue_;
    Job saving_;
};

} // namespace duel
