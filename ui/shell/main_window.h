#pragma once

#include "ui/services/services.h"
#include "ui/settings/settings.h"
#include "ui/widgets/page.h"

namespace duel {

class HomePage;
class PageStack;
struct OpenedPath;

/// The one window: a menu bar above a stack of pages, with Home at the bottom.
class MainWindow : public QWidget {
public:
    /// Applies the settings, and starts the worker, so that the JVM starts up while the player reads.
    MainWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs,
               const QString& dataFolder);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Settings& settings() { return settings_; }
    WindowServices& services() { return services_; }
    /// The page that is shown.
    Page* top() const;

    /// Shows the window where it was last closed, and as large.
    void showAsRemembered();
    /// Until this is called, the window takes the application's palette for the system's scheme.
    void setSystemScheme(Scheme scheme);

    /// In place of the top page, unless that is Home.
    void openGame(GameId id);
    /// Opens a class, a pack or a project on the page for it, or says why not.
    void open(const QString& path);
    void goHome();

    /// Leaves every page above Home, unless the user stays on one, and opens a new page of the type.
    template <typename Kind>
    void visitAnd(const std::function<void(Kind&)>& then, auto... arguments) {
        leaveAll([=, this] {
            auto* page = new Kind(services_, arguments...);
            push(page);
            then(*page);
        });
    }

    template <typename Kind>
    void visit(auto... arguments) {
        visitAnd<Kind>([](Kind&) {}, arguments...);
    }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void applyLook();
    void changeLanguage();
    void startWorker();
    void adopt(Page* page);
    void push(Page* page);
    void dropTop();
    void resumeTop();
    void leaveAll(const std::function<void()>& next);
    void openExamined(const OpenedPath& opened);
    void askAboutPack(const QString& folder);
    void refuseToOpen(const QString& why);

    WindowServices services_;
    Settings settings_;
    Scheme systemScheme_;
    QString language_;
    Job starting_;
    Job opening_;
    Job examining_;
    PageStack* pages_ = nullptr;
    HomePage* home_ = nullptr;
};

} // namespace duel
