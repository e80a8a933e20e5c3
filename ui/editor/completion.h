#pragma once

#include "ui/editor/editor_aid.h"
#include "ui/editor/overlays.h"

namespace duel {

/// The list of what may be written at the caret. The worker is asked once for a word; further letters only narrow it.
class Completion : public EditorAid {
    Q_OBJECT

public:
    explicit Completion(const AidContext& context);

    bool isOpen() const override { return list_.isShown(); }
    void dismiss() override;
    bool takeKey(const QKeyEvent& key) override;
    /// Whether the list is shown or on its way.
    bool isBusy() { return isOpen() || job().isRunning(); }

    /// Lists the imports that a word may mean.
    void offerImports(Range word, const Suggestions& imports);

signals:
    void accepted();

private:
    void typed(QChar character);
    void begin(bool askedFor);
    /// What has been typed of the word, while the caret is still in it.
    std::optional<QString> typedSoFar() const;
    void follow();
    void accept(bool replacesWord);

    Floating<SuggestionView> list_;
    std::optional<WordSite> site_;
    QString before_; ///< The text before the site.
    Suggestions all_;
    std::optional<QString> listedFor_;
    bool askedFor_ = false;
    bool importsOnly_ = false;
    bool listensToClicks_ = false;
};

} // namespace duel
