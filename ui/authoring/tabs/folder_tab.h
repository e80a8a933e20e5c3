#pragma once

#include "engine/packs/format/layout.h"
#include "ui/authoring/tabs/authoring_context.h"
#include "ui/editor/code_editor.h"
#include "ui/widgets/item_list.h"

#include <QStackedWidget>

namespace duel {

/// The files of one of an exercise's folders, beside an editor on the chosen one. With the given mutants it lists the
/// hidden ones, and takes files and folders that are dropped on it.
class FolderTab : public ExerciseTab {
public:
    FolderTab(const AuthoringContext& authoring, const Exercise& exercise, layout::FileFolder fileFolder);

    void reveal(const PackPlace& place) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Entry {
        layout::FileFolder fileFolder;
        QString name;
    };

    QLayout* makeAdders();
    void add(const JavaFile& file);
    void showFile(const Entry& entry);
    QLayout* makeFileTools(const Entry& entry);
    void rename(const Entry& entry, const QString& name);
    void discard(const Entry& entry);

    layout::FileFolder fileFolder_;
    std::vector<Entry> entries_;
    ItemList* list_;
    QStackedWidget* shown_;
    CodeEditor* editor_ = nullptr;
};

} // namespace duel
