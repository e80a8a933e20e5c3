#pragma once

#include "ui/lobby/classes_model.h"
#include "ui/services/services.h"
#include "ui/widgets/page.h"

class QListView;

namespace duel {

class CodeEditor;
class OptionsForm;

/// The choice of a class, with a preview, and of the options.
class NewGamePage : public Page {
    Q_OBJECT

public:
    NewGamePage(WindowServices& services, Mode mode);

    /// Adds a file of the user's to the list, and selects it.
    void addFile(const QString& path);

private:
    void restoreLastGame();
    void showPreview();
    void start();
    void create(const Setup& setup);

    WindowServices& services_;
    ClassesModel classes_;
    QListView* list_;
    CodeEditor* preview_;
    Card* previewCard_;
    OptionsForm* form_;
    Notice* notice_;
    Job listing_;
    Job loading_;
    Job reading_;
    Job starting_;
};

} // namespace duel
